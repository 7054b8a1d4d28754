/** As much of PNG as figures need: a picture in a few colours, and the resolution of a print. */

type Bytes = Uint8Array<ArrayBuffer>;

const SIGNATURE = [0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a];
/** The signature and the IHDR chunk. */
const HEAD_BYTES = 33;

const bigEndian = (value: number) => [24, 16, 8, 0].map((shift) => (value >>> shift) & 0xff);

function crc32(bytes: Uint8Array): number {
  let crc = -1;
  for (const byte of bytes) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return ~crc;
}

function chunk(type: string, data: ArrayLike<number>): Bytes {
  const bytes = new Uint8Array(data.length + 12);
  bytes.set([...bigEndian(data.length), ...new TextEncoder().encode(type)]);
  bytes.set(data, 8);
  bytes.set(bigEndian(crc32(bytes.subarray(4, -4))), data.length + 8);
  return bytes;
}

/** A square picture as a data address. `pixels` index `palette`, row by row; its first colour is transparent. */
export async function pngAddress(pixels: Uint8Array, side: number, palette: number[][]): Promise<string> {
  // Each row starts with the number of its filter: 0, for none.
  const rows = new Uint8Array(side * (side + 1));
  for (let row = 0; row < side; row++) rows.set(pixels.subarray(row * side, (row + 1) * side), row * (side + 1) + 1);
  const packed = await new Response(
    new Blob([rows]).stream().pipeThrough(new CompressionStream("deflate")),
  ).arrayBuffer();
  const parts = [
    SIGNATURE,
    chunk("IHDR", [...bigEndian(side), ...bigEndian(side), 8, 3, 0, 0, 0]),
    chunk("PLTE", palette.flat()),
    chunk("tRNS", [0]),
    chunk("IDAT", new Uint8Array(packed)),
    chunk("IEND", []),
  ];
  let text = "";
  for (const part of parts) for (const byte of part) text += String.fromCharCode(byte);
  return `data:image/png;base64,${btoa(text)}`;
}

/** A PNG from a canvas, marked with the dots per inch at which it is to be printed. */
export function withResolution(png: Blob, dotsPerInch: number): Blob {
  const perMetre = bigEndian(Math.round(dotsPerInch / 0.0254));
  const parts = [png.slice(0, HEAD_BYTES), chunk("pHYs", [...perMetre, ...perMetre, 1]), png.slice(HEAD_BYTES)];
  return new Blob(parts, { type: "image/png" });
}
