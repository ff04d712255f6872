// The worker: it starts Pyodide, unpacks our Python, and passes messages to and from it.

import type { FromPython, Starting, ToPython } from "./messages";

interface Pyodide {
  unpackArchive(data: ArrayBuffer, format: "zip", options: { extractDir: string }): void;
  pyimport(name: "casino_bridge"): {
    connect(post: (json: string) => void, language: string): (json: string) => void;
  };
}

const here = new URL(import.meta.url);
const filesNamed = (parameter: string) =>
  here.searchParams.getAll(parameter).map((name) => new URL(name, here).href);
const language = here.searchParams.get("language") ?? "en";
const post = (message: Starting | FromPython) => postMessage(message);
const fail = (error: unknown) => post({ failed: String(error) });

async function download(address: string): Promise<ArrayBuffer> {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address}: status ${response.status}`);
  return response.arrayBuffer();
}

// Pyodide waits for ever if its WebAssembly is missing or comes with the wrong type.
const instantiateStreaming = WebAssembly.instantiateStreaming;
WebAssembly.instantiateStreaming = async (source, imports) => {
  try {
    const response = await source;
    if (response.headers.get("Content-Type") === "application/wasm") {
      return await instantiateStreaming(response, imports);
    }
    return await WebAssembly.instantiate(await response.arrayBuffer(), imports);
  } catch (error) {
    fail(error);
    throw error;
  }
};

async function startPyodide(indexURL: string): Promise<Pyodide> {
  // Left to itself, Pyodide would ask for this module as .mjs.
  const runtime = import(`${indexURL}pyodide.asm.js`) as Promise<{
    default(settings: unknown): unknown;
  }>;
  const createPyodideModule = async (settings: unknown) => (await runtime).default(settings);
  const loader = (await import(`${indexURL}pyodide.js`)) as {
    loadPyodide(options: object): Promise<Pyodide>;
  };
  return loader.loadPyodide({ indexURL, createPyodideModule });
}

async function start(): Promise<void> {
  const [archives, pyodide] = await Promise.all([
    Promise.all(filesNamed("archive").map(download)),
    startPyodide(`${filesNamed("pyodide").join()}/`),
  ]);
  for (const one of archives) pyodide.unpackArchive(one, "zip", { extractDir: "/home/pyodide" });
  const bridge = pyodide.pyimport("casino_bridge");
  const receive = bridge.connect((json) => post(JSON.parse(json) as FromPython), language);
  self.onmessage = ({ data }: MessageEvent<ToPython>) => {
    try {
      receive(JSON.stringify(data));
    } catch (error) {
      console.error(String(error));
      post({ fault: data });
    }
  };
  post({ ready: true });
}

self.onunhandledrejection = (event) => fail(event.reason);
start().catch(fail);
