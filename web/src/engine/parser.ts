// The second WebAssembly module: the JavaScript parser, and the decoder of files.

import init, * as parser from "../../generated/fewest_parser";
import url from "../../generated/fewest_parser_bg.wasm?url";
import { download } from "../failure";

export async function loadParser(): Promise<typeof parser> {
  await init({ module_or_path: await download(url) });
  return parser;
}
