export default function E() {
  return null;
}
