// The database, in the origin's private file system. SQLite writes and flushes it as it would a
// disk, so a move is acknowledged only once it has been kept, and a failed write is rolled back.
//
// The browser lets one worker at a time open these files. A tab keeps them while it is in view and
// no other asks. So a hidden tab, which may be frozen at any moment, has let go of them.

export const FOLDER = "/parlour";
export const DATABASE = "parlour.db";
const LOG = `${DATABASE}-wal`;

const PATIENCE_MS = 30000;
const ASK_MS = 20;
const GRACE_MS = 100;
const ERRNO = { io: 29, full: 51 };

// Sites that share an origin each have their own.
export async function folderOf(base) {
  const top = await navigator.storage.getDirectory();
  const name = `parlour ${encodeURIComponent(new URL(base).pathname)}`;
  return top.getDirectoryHandle(name, { create: true });
}

// For a browser that refuses to keep anything.
export class Memory {
  held = true;
  attach(FS) {
    FS.mkdir(FOLDER);
    FS.writeFile(`${FOLDER}/${DATABASE}`, "");
  }
  mendFlushing() {}
  rest() {}
  setVisible() {}
  keepBackup() {}
}

export class Storage {
  held = false;
  beforeLettingGo = () => {};
  // Another tab may have written to the files.
  onChange = () => {};
  onCleared = () => {};

  #FS;
  #folder;
  #files;
  #handles = new Map();
  #tabs;
  #holding;
  #heldSince;
  #isVisible = true;
  #timer;

  static async open(base) {
    const folder = await folderOf(base);
    const opening = [DATABASE, LOG].map((name) => folder.getFileHandle(name, { create: true }));
    const files = await Promise.all(opening);
    if (!files[0].createSyncAccessHandle) throw new Error("This browser cannot write a file.");
    return new Storage(base, folder, files);
  }

  constructor(base, folder, files) {
    this.#folder = folder;
    this.#files = files;
    this.#tabs = new BroadcastChannel(`parlour ${base} storage`);
    this.#tabs.onmessage = ({ data }) => {
      if (data === "changed" && this.#isVisible) this.onChange();
      if (data === "wanted" && performance.now() - this.#heldSince > GRACE_MS) this.#letGo();
    };
  }

  hold() {
    this.#holding ??= this.#take().finally(() => {
      this.#holding = null;
    });
    return this.#holding;
  }

  rest() {
    if (this.#isVisible) return;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#letGo(), GRACE_MS);
  }

  setVisible(isVisible) {
    this.#isVisible = isVisible;
    if (isVisible) this.onChange();
    else this.#letGo();
  }

  // Every tab opens the files in one order, so two cannot each have one and wait for the other.
  async #take() {
    const giveUp = performance.now() + PATIENCE_MS;
    for (const file of this.#files) {
      while (!this.#handles.has(file.name)) {
        try {
          this.#handles.set(file.name, await file.createSyncAccessHandle());
        } catch ({ name }) {
          if (name === "NotFoundError") this.onCleared();
          if (performance.now() > giveUp) return this.#close();
          this.#tabs.postMessage("wanted");
          await new Promise((resume) => setTimeout(resume, ASK_MS));
        }
      }
    }
    this.held = true;
    this.#heldSince = performance.now();
    this.rest();
  }

  // No transaction is open, since Python does not pause in the middle of one.
  #letGo() {
    if (!this.held) return;
    try {
      this.beforeLettingGo();
      const index = `${FOLDER}/${DATABASE}-shm`;
      if (this.#FS?.analyzePath(index).exists) this.#FS.unlink(index);
    } finally {
      this.#close();
    }
  }

  #close() {
    this.held = false;
    for (const handle of this.#handles.values()) handle.close();
    this.#handles.clear();
  }

  // SQLite flushes with fdatasync, for which Emscripten does nothing. So ahead of Pyodide's start,
  // this takes its place among the imports of Python's WebAssembly.
  mendFlushing() {
    const { instantiateStreaming } = WebAssembly;
    WebAssembly.instantiateStreaming = (source, imports) => {
      imports.env.__syscall_fdatasync = (descriptor) => {
        try {
          const stream = this.#FS.getStream(descriptor);
          return stream.stream_ops.fsync?.(stream) ?? 0;
        } catch ({ errno }) {
          return -errno;
        }
      };
      WebAssembly.instantiateStreaming = instantiateStreaming;
      return instantiateStreaming(source, imports);
    };
  }

  // Gives Emscripten a folder in memory, in which the two files are the browser's own.
  attach(FS) {
    this.#FS = FS;
    const folder = FS.mkdir(FOLDER);
    const inMemory = folder.node_ops;
    const nodeOf = (name) => this.#bind(inMemory.mknod(folder, name, 0o100600, 0));
    const isOurs = (name) => name === DATABASE || name === LOG;
    folder.node_ops = {
      ...inMemory,
      lookup: (parent, name) => (isOurs(name) ? nodeOf(name) : inMemory.lookup(parent, name)),
      // To SQLite, an empty log is as good as none.
      unlink: (parent, name) => {
        if (isOurs(name)) {
          this.#with(name, (handle) => handle.truncate(0));
          this.#with(name, (handle) => handle.flush());
        }
        inMemory.unlink(parent, name);
      },
    };
  }

  #bind(node) {
    const use = (work) => this.#with(node.name, work);
    const size = () => use((handle) => handle.getSize());
    const { getattr } = node.node_ops;
    let isWritten = false;
    node.node_ops = {
      getattr: () => ({ ...getattr(node), size: size() }),
      setattr: (_node, attributes) => {
        if (attributes.size !== undefined) use((handle) => handle.truncate(attributes.size));
      },
    };
    node.stream_ops = {
      llseek: (stream, offset, whence) =>
        offset + (whence === 2 ? size() : whence * stream.position),
      read: (_stream, heap, start, length, at) =>
        use((handle) => handle.read(heap.subarray(start, start + length), { at })),
      write: (_stream, heap, start, length, at) => {
        isWritten = true;
        const written = use((handle) => handle.write(heap.subarray(start, start + length), { at }));
        if (written !== length) throw new this.#FS.ErrnoError(ERRNO.full);
        return written;
      },
      fsync: () => {
        use((handle) => handle.flush());
        if (isWritten && node.name === LOG) this.#tabs.postMessage("changed");
        isWritten = false;
        return 0;
      },
    };
    return node;
  }

  #with(name, work) {
    try {
      return work(this.#handles.get(name));
    } catch (error) {
      throw new this.#FS.ErrnoError(error.name === "QuotaExceededError" ? ERRNO.full : ERRNO.io);
    }
  }

  // An upgrade leaves its backup beside the database, which here is in memory. The latest is kept.
  async keepBackup() {
    const isBackup = (name) => name.includes(".backup-");
    const made = this.#FS.readdir(FOLDER).find(isBackup);
    if (!made) return;
    const contents = this.#FS.readFile(`${FOLDER}/${made}`);
    this.#FS.unlink(`${FOLDER}/${made}`);
    try {
      for await (const name of this.#folder.keys()) {
        if (isBackup(name)) await this.#folder.removeEntry(name);
      }
      const file = await this.#folder.getFileHandle(made, { create: true });
      const handle = await file.createSyncAccessHandle();
      try {
        if (handle.write(contents) !== contents.length) handle.truncate(0);
        handle.flush();
      } finally {
        handle.close();
      }
    } catch {
      // What room there is, is better kept for moves.
      await this.#folder.removeEntry(made).catch(() => {});
    }
  }
}
