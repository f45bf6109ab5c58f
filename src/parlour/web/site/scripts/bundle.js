// Many files as one: the length of an index, the index in JSON, and then each file's bytes.

export function unbundle(buffer) {
  const length = new DataView(buffer).getUint32(0);
  const index = JSON.parse(new TextDecoder().decode(new Uint8Array(buffer, 4, length)));
  const files = new Map();
  let start = 4 + length;
  for (const [path, size] of index) {
    files.set(path, new Uint8Array(buffer, start, size));
    start += size;
  }
  return files;
}
