import { Explorer } from "../../analysis/explorer";
import { serve } from "../../worker/client";
import { parentPort } from "../../worker/web-thread";

serve(parentPort, new Explorer());
