// Fetching, with its failures as errors.

/** @param {URL} url
 * @param {RequestInit} [options] */
export async function fetchOk(url, options) {
  const response = await fetch(url, options);
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  return response;
}

/** @param {Response} response
 * @param {(bytes: number) => void} [onProgress] May throw, to stop the download. */
export async function readAll(response, onProgress) {
  let got = 0;
  const counter = new TransformStream({
    transform(chunk, stream) {
      onProgress?.((got += chunk.length));
      stream.enqueue(chunk);
    },
  });
  return new Uint8Array(await new Response(response.body?.pipeThrough(counter)).arrayBuffer());
}
