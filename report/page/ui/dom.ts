/** Builds elements. A string among the children becomes a text node, so a name can never become markup. */

export type Child = Node | string | null | undefined | false;
type Attributes = Record<string, string | number>;

export function fill(parent: Element, ...children: Child[]): void {
  parent.replaceChildren(...children.filter((child) => child !== null && child !== undefined && child !== false));
}

export function set(element: Element, attributes: Attributes): void {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
}

export function el<Tag extends keyof HTMLElementTagNameMap>(tag: Tag, attributes: Attributes, ...children: Child[]) {
  const element = document.createElement(tag);
  set(element, attributes);
  fill(element, ...children);
  return element;
}

export function svg<Tag extends keyof SVGElementTagNameMap>(tag: Tag, attributes: Attributes, ...children: Child[]) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  set(element, attributes);
  fill(element, ...children);
  return element;
}

/** For an index that the data promises to be good. */
export function at<Item>(items: readonly Item[], index: number): Item {
  const item = items[index];
  if (item === undefined) throw new RangeError(`there is no entry ${index} among ${items.length}`);
  return item;
}

/** Calls back once the element is laid out, and whenever its width changes. */
export function onWidth(element: Element, redraw: (width: number) => void): void {
  let drawn = 0;
  new ResizeObserver(() => {
    // Drawing changes the height, which an observer may not do from within its own callback.
    requestAnimationFrame(() => {
      if (element.clientWidth !== drawn) redraw((drawn = element.clientWidth));
    });
  }).observe(element);
}
