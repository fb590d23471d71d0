const POLL_MS = 25;

/** Waits for `check` to stop throwing, and fails with its last error if it never does. */
export async function eventually(check, timeoutMs = 45_000) {
  const deadline = Date.now() + timeoutMs;
  while (true) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await new Promise((resolve) => setTimeout(resolve, POLL_MS));
    }
  }
}
