import type { Point } from "./data";

/** In units: the least that the picture may span. */
const CLOSEST = 30;

/** The part of a level that a picture shows. Pixels are those of CSS, from the picture's top left. */
export class Camera {
  width = 1;
  height = 1;
  private zoom = 1;
  private centre: Point;

  constructor(private readonly level: { width: number; depth: number }) {
    this.centre = [level.width / 2, level.depth / 2];
  }

  /** Pixels to a unit. */
  get scale(): number {
    return (this.zoom * this.width) / this.level.width;
  }

  get zoomed(): boolean {
    return this.zoom > 1;
  }

  /** The largest picture of the level's shape that there is room for. */
  fit(width: number, height: number): void {
    const scale = Math.min(width / this.level.width, height / this.level.depth);
    this.width = Math.max(1, Math.round(this.level.width * scale));
    this.height = Math.max(1, Math.round(this.level.depth * scale));
  }

  toPixel(x: number, z: number): Point {
    return [this.width / 2 + (x - this.centre[0]) * this.scale, this.height / 2 + (z - this.centre[1]) * this.scale];
  }

  toLevel(left: number, top: number): Point {
    return [
      this.centre[0] + (left - this.width / 2) / this.scale,
      this.centre[1] + (top - this.height / 2) / this.scale,
    ];
  }

  /** As near to that as keeps the picture within the level. */
  lookAt([x, z]: Point): void {
    const within = (value: number, side: number) =>
      Math.max(side / this.zoom / 2, Math.min(side - side / this.zoom / 2, value));
    this.centre = [within(x, this.level.width), within(z, this.level.depth)];
  }

  pan(right: number, down: number): void {
    this.lookAt(this.toLevel(this.width / 2 + right, this.height / 2 + down));
  }

  magnify(factor: number, about = this.centre): void {
    this.zoom = Math.max(1, Math.min(this.zoom * factor, Math.max(this.level.width, this.level.depth) / CLOSEST));
    this.lookAt(about);
  }
}
