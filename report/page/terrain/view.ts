/** A level from above, between rulers in the designer's own coordinates. It can be zoomed and moved. */

import { at, el, fill, onWidth, set } from "../ui/dom";
import { roundStep } from "../ui/scale";
import { figure } from "../ui/words";
import { Camera } from "./camera";
import type { Point, Terrain } from "./data";
import { type Overlay, Painter } from "./overlay";
import { Ground } from "./relief";
import { FOOTINGS, place } from "./words";

/** In pixels. */
const [LEFT_RULER, TICK_GAP, LEAST_HEIGHT, KEY_STEP, POINTER_REACH] = [40, 56, 360, 60, 7];
/** In pixels: what the window needs for the controls above the picture and the legend below it. */
const SURROUNDINGS = 240;
const PANS: Record<string, Point> = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const ZOOMS: Record<string, number> = { "+": 2, "=": 2, "-": 0.5, "0": 0 };
const HELP = "x runs right and z down. Zoom with + and −; move by dragging, or with the arrow keys.";

export class TerrainView {
  readonly element: HTMLElement;
  private readonly camera: Camera;
  private readonly canvas = el("canvas", { role: "img", tabindex: 0 });
  private readonly rulers = ["across", "down"].map((way) =>
    el("div", { class: `ruler ${way}`, "aria-hidden": "true" }),
  );
  private readonly readout = el("p", { class: "status" }, HELP);
  private overlay: Overlay = { description: "" };
  private ground: Ground | undefined;
  /** Kept until the camera moves. */
  private relief: ImageData | undefined;
  private frame = 0;

  constructor(private readonly terrain: Terrain) {
    this.camera = new Camera(terrain);
    const button = (sign: string, name: string, factor: number) => {
      const element = el("button", { "aria-label": name, title: name }, sign);
      element.onclick = () => {
        this.zoom(factor);
      };
      return element;
    };
    const zooms = [button("+", "Zoom in", 2), button("−", "Zoom out", 0.5), button("All", "Show the whole level", 0)];
    const sheet = el("div", { class: "sheet" }, ...this.rulers, this.canvas);
    this.element = el("div", { class: "terrain" }, sheet, el("div", { class: "zooms" }, this.readout, ...zooms));
    this.listen();
    onWidth(this.element, (width) => {
      this.camera.fit(width - LEFT_RULER, Math.max(LEAST_HEIGHT, innerHeight - SURROUNDINGS));
      this.moved();
    });
    void Ground.of(terrain.relief).then((ground) => {
      this.ground = ground;
      this.moved();
    });
  }

  show(overlay: Overlay): void {
    this.overlay = overlay;
    set(this.canvas, { "aria-label": `${this.terrain.name} from above: ${overlay.description}` });
    if (overlay.ringed) {
      this.camera.lookAt([overlay.ringed[1], overlay.ringed[2]]);
      this.relief = undefined;
    }
    this.redraw();
  }

  private listen(): void {
    const { canvas, camera } = this;
    canvas.onkeydown = (event) => {
      const [pan, factor] = [camera.zoomed ? PANS[event.key] : undefined, ZOOMS[event.key]];
      if (event.altKey || event.ctrlKey || event.metaKey || (!pan && factor === undefined)) return;
      event.preventDefault();
      if (pan) camera.pan(pan[0] * KEY_STEP, pan[1] * KEY_STEP);
      this.zoom(factor ?? 1);
    };
    canvas.ondblclick = (event) => {
      this.zoom(2, camera.toLevel(event.offsetX, event.offsetY));
    };
    canvas.onpointerdown = canvas.onpointermove = (event) => {
      this.readout.textContent = this.describe(camera.toLevel(event.offsetX, event.offsetY));
      if (!event.buttons || !camera.zoomed) return;
      canvas.setPointerCapture(event.pointerId);
      camera.pan(-event.movementX, -event.movementY);
      this.moved();
    };
    canvas.onmouseleave = () => (this.readout.textContent = HELP);
  }

  /** What is at that point. Of objects that overlap, the smallest is on top. */
  private describe([x, z]: Point): string {
    const reach = POINTER_REACH / this.camera.scale;
    const thing = this.terrain.objects
      .filter((each) => Math.hypot(each[1] - x, each[2] - z) <= Math.max(each[3], reach))
      .pop();
    if (thing) return `${at(this.terrain.types, thing[0]).name} at ${place(this.terrain, thing[1], thing[2])}`;
    const ground =
      this.ground && `height ${figure(this.ground.height(x, z))}, ${at(FOOTINGS, this.ground.footingAt(x, z))}`;
    return `${place(this.terrain, x, z)}: ${ground ?? ""}`;
  }

  private zoom(factor: number, about?: Point): void {
    this.camera.magnify(factor, about);
    this.moved();
  }

  private moved(): void {
    this.relief = undefined;
    this.redraw();
  }

  private redraw(): void {
    cancelAnimationFrame(this.frame);
    this.frame = requestAnimationFrame(() => {
      this.draw();
    });
  }

  private draw(): void {
    const { canvas, camera } = this;
    const [pen, density] = [canvas.getContext("2d"), Math.max(1, Math.min(2, devicePixelRatio))];
    if (!pen || !this.ground) return;
    this.relief ??= this.ground.paint(camera, density);
    set(canvas, { width: this.relief.width, height: this.relief.height, class: camera.zoomed ? "zoomed" : "" });
    Object.assign(canvas.style, { width: `${camera.width}px`, height: `${camera.height}px` });
    pen.putImageData(this.relief, 0, 0);
    pen.scale(density, density);
    new Painter(pen, camera, this.terrain).draw(this.overlay);
    this.rule(0, camera.width, "left");
    this.rule(1, camera.height, "top");
  }

  private rule(axis: 0 | 1, length: number, side: string): void {
    const { scale } = this.camera;
    const [start, step] = [this.camera.toLevel(0, 0)[axis] + this.terrain.origin[axis], roundStep(TICK_GAP / scale)];
    const first = Math.ceil(start / step - 1e-6);
    const values = Array.from({ length: Math.ceil(length / TICK_GAP) + 1 }, (_, index) => (first + index) * step);
    const ticks = values
      .filter((value) => (value - start) * scale <= length + 1)
      .map((value) => el("span", { style: `${side}:${(value - start) * scale}px` }, figure(value)));
    fill(at(this.rulers, axis), ...ticks);
  }
}
