// Fetches what the editor tests need, once, before several of them start at the same time.
import { installVsCode } from "../../scripts/vscode/install";
import { ensureBrowser } from "./vscode/browser";
import { pythonWithDebugpy } from "./vscode/debugpy";

installVsCode();
ensureBrowser();
pythonWithDebugpy();
