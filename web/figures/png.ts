import { withResolution } from "mircause";

const DOTS_PER_INCH = 300;
const PIXELS_PER_INCH = 96;

/** The figure at its printed size. */
export async function printPng(svg: string): Promise<Blob> {
  const image = new Image();
  image.src = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const dots = (pixels: number) => Math.round((pixels * DOTS_PER_INCH) / PIXELS_PER_INCH);
  const canvas = new OffscreenCanvas(dots(image.width), dots(image.height));
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return withResolution(await canvas.convertToBlob(), DOTS_PER_INCH);
}
