import { DebuggingAnalysis } from "../analysis/debugging-analysis";
import { serve } from "./client";
import { parentPort } from "./web-thread";

serve(parentPort, new DebuggingAnalysis());
