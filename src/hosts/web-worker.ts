import { AidsAnalysis } from "../aids/aids-analysis";
import { serve } from "../worker/client";
import { parentPort } from "../worker/web-thread";

serve(parentPort, new AidsAnalysis());
