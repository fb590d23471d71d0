// Runs in the panel's webview, so it may use nothing from outside its own body.

/**
 * Does one thing a frame, as `kind` says, and returns what each frame cost in milliseconds:
 * `script` for the events, the rendering and the painting calls; `drawn` with the pixels made too.
 */
export async function measureFrames(canvas, { kind, frames, places }) {
  const nextFrame = requestAnimationFrame.bind(window);
  const MICROTASK_ROUNDS = 50;
  let script = 0;
  const timed = async (work) => {
    const start = performance.now();
    work();
    // Solving and rendering follow an event in a chain of promises.
    for (let round = 0; round < MICROTASK_ROUNDS; round++) await undefined;
    script += performance.now() - start;
  };

  const box = canvas.getBoundingClientRect();
  const at = ({ x, y }) => ({
    clientX: box.left + x,
    clientY: box.top + y,
    view: window,
    bubbles: true,
    cancelable: true,
  });
  const middle = { x: box.width / 2, y: box.height / 2 };
  const mouse = (type, place) => canvas.dispatchEvent(new MouseEvent(type, at(place)));
  const togglePlay = () => document.querySelector(".play").click();
  const { begin, each, end } = {
    preview: {
      each: (frame) => canvas.dispatchEvent(new PointerEvent("pointermove", at(places[frame]))),
      end: () => canvas.dispatchEvent(new PointerEvent("pointerleave")),
    },
    playback: { begin: togglePlay, end: togglePlay },
    zoom: {
      each: (frame) => {
        const deltaY = frame < frames / 2 ? -50 : 50;
        canvas.dispatchEvent(new WheelEvent("wheel", { ...at(middle), deltaY }));
      },
    },
    pan: {
      begin: () => mouse("mousedown", middle),
      each: (frame) =>
        mouse("mousemove", {
          x: middle.x + 60 * Math.sin(frame / 5),
          y: middle.y + 60 * Math.cos(frame / 5),
        }),
      end: () => mouse("mouseup", middle),
    },
  }[kind];

  const costs = [];
  let paints = 0;
  const painting = new MutationObserver(() => paints++);
  painting.observe(canvas, { attributeFilter: ["data-camera"] });
  window.requestAnimationFrame = (callback) => nextFrame((now) => timed(() => callback(now)));
  begin?.();
  for (let frame = 0; frame < frames; frame++) {
    script = 0;
    await timed(() => each?.(frame));
    await new Promise(nextFrame);
    // Reading a pixel makes the canvas carry out the calls that it has been given.
    const start = performance.now();
    canvas.getContext("2d").getImageData(0, 0, 1, 1);
    costs.push({ script, drawn: script + performance.now() - start });
  }
  end?.();
  window.requestAnimationFrame = nextFrame;
  painting.disconnect();
  if (paints < frames * 0.9)
    throw new Error(`Only ${paints} of ${frames} ${kind} frames were painted.`);
  return costs;
}
