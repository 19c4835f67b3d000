export function Credits() {
  return (
    <section class="credits">
      <h2>Credits</h2>
      <p>
        Rooms, pictures, music and code were made for Muscleman. It is drawn with PixiJS, heard through howler.js, and
        built with Preact, zustand and Zod. The lettering is Fredoka, by the Fredoka Project Authors. Sokoban was
        invented by Hiroyuki Imabayashi.
      </p>
      <p>
        <a class="button" href="./licences.txt" target="_blank" rel="noopener">
          Licences
        </a>
      </p>
      <p>Thank you for playing.</p>
    </section>
  );
}
