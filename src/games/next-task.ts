/** Lets messages, input and frames in. A timer would do, but browsers hold those back for 4 ms. */
export function nextTask() {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resume) => {
    port1.onmessage = () => resume(port1.close());
  });
}
