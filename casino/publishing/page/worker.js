// Starts Pyodide, unpacks the widgets and the engine, and passes messages to and from them.

const here = new URL(import.meta.url);
const report = (error) => postMessage({ failed: String(error) });

async function download(name) {
  const response = await fetch(new URL(name, here));
  if (!response.ok) throw new Error(`${name}: status ${response.status}`);
  return response;
}

// Pyodide waits for ever if its WebAssembly is missing or comes with the wrong type.
const compileStreaming = WebAssembly.instantiateStreaming;
WebAssembly.instantiateStreaming = async (source, imports) => {
  try {
    const response = await source;
    if (response.headers.get("Content-Type") === "application/wasm") {
      return await compileStreaming(response, imports);
    }
    return await WebAssembly.instantiate(await response.arrayBuffer(), imports);
  } catch (error) {
    report(error);
    throw error;
  }
};

async function startPyodide(indexURL) {
  // Left to itself, Pyodide would ask for this module as .mjs.
  const runtime = import(`${indexURL}pyodide.asm.js`);
  const createPyodideModule = async (settings) => (await runtime).default(settings);
  const { loadPyodide } = await import(`${indexURL}pyodide.js`);
  return loadPyodide({ indexURL, createPyodideModule });
}

async function start() {
  const archive = download(here.searchParams.get("archive")).then((response) =>
    response.arrayBuffer(),
  );
  const indexURL = new URL(`${here.searchParams.get("pyodide")}/`, here).href;
  const [pyodide, packages] = await Promise.all([startPyodide(indexURL), archive]);
  pyodide.unpackArchive(packages, "zip", { extractDir: "/home/pyodide" });
  const bridge = pyodide.pyimport("casino_bridge");
  const hear = bridge.connect((text) => postMessage(JSON.parse(text)));
  self.onmessage = ({ data }) => {
    try {
      hear(JSON.stringify(data));
    } catch (error) {
      // A fault of ours in one action need not end the game at every table of the page.
      console.error(String(error));
      const html = "That did not work, through a fault in this book. The table is as it was.";
      postMessage({
        table: data.table,
        call: data.call,
        refusal: html,
        state: { _notice: { serial: -Date.now(), html, refused: true } },
      });
    }
  };
  postMessage({ ready: true });
}

self.onunhandledrejection = (event) => report(event.reason);
start().catch(report);
