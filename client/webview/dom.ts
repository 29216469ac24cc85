/** Elements are only ever made here, from text nodes and attributes, so no name can become markup. */
import type { Figure } from "../../server/src/picture/figures";

export function html<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
  ...children: readonly (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

export function button(label: string, title: string, onclick: () => void): HTMLButtonElement {
  return html("button", { type: "button", title, onclick }, label);
}

export function svg({ tag, attributes, children }: Figure): SVGElement {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children.map((child) => (typeof child === "string" ? child : svg(child))));
  return element;
}
