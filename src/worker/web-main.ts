import { serve } from "./service";

serve({
  post: (message) => postMessage(message),
  listen: (listener) => addEventListener("message", (event) => listener(event.data)),
});
