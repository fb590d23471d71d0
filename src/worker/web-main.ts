import { serve } from "./service";
import { parentPort } from "./web-thread";

serve(parentPort);
