/**
 * In a browser, takes the place of `catalog/data-files.ts`. A provider's files are fetched when they are first needed.
 * Analysis cannot wait for a promise, and a worker may block.
 */
import { bundledUrl } from "./bundle";

declare class XMLHttpRequest {
  responseType: "arraybuffer";
  readonly status: number;
  readonly response: ArrayBuffer;
  open(method: "GET", url: string, isAsync: false): void;
  send(): void;
}

/** The catalog's many small files come as one, by folder and name. A web server lists no folders. */
let catalog: Readonly<Record<string, Readonly<Record<string, string>>>> | undefined;

export function readData(name: string): Buffer {
  const cut = name.lastIndexOf("/");
  const text = name.startsWith("catalog/") ? filesIn(name.slice(0, cut))[name.slice(cut + 1)] : undefined;
  return text === undefined ? download(`data/${name}`) : Buffer.from(text);
}

export function listData(folder: string): string[] {
  return Object.keys(filesIn(folder)).sort();
}

function filesIn(folder: string): Readonly<Record<string, string>> {
  catalog ??= JSON.parse(new TextDecoder().decode(download("browser-catalog.json")));
  return catalog?.[folder] ?? {};
}

function download(name: string): Buffer {
  const request = new XMLHttpRequest();
  request.open("GET", bundledUrl(name), false);
  request.responseType = "arraybuffer";
  request.send();
  if (request.status !== 200) throw new Error(`${bundledUrl(name)}: HTTP ${request.status}`);
  return Buffer.from(request.response);
}
