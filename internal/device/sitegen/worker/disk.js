// The engine's storage: texts by their keys, in IndexedDB. Entries come and go as one string, a line for each key and
// a line for its text.

const shelf = "entries";

// biome-ignore lint/correctness/noUnusedVariables: worker.js follows in the same script
class Disk {
  /** @type {Promise<IDBDatabase> | undefined} */
  #database;
  #name;

  /** @param {string} name */
  constructor(name) {
    this.#name = name;
  }

  async read() {
    const [keys, texts] = await this.#transact("readonly", (store) => [store.getAllKeys(), store.getAll()]);
    return keys.result.map((key, i) => `${key}\n${texts.result[i]}`).join("\n");
  }

  /** @param {string} changes an empty text deletes its key */
  write(changes) {
    return this.#transact("readwrite", (store) => Disk.#put(store, changes));
  }

  /** @param {string} all */
  replace(all) {
    return this.#transact("readwrite", (store) => {
      store.clear();
      Disk.#put(store, all);
    });
  }

  /**
   * @param {IDBObjectStore} store
   * @param {string} entries
   */
  static #put(store, entries) {
    const lines = entries.split("\n");
    for (let i = 0; i + 1 < lines.length; i += 2) {
      if (lines[i + 1]) store.put(lines[i + 1], lines[i]);
      else store.delete(lines[i]);
    }
  }

  /**
   * Does all of some work or none of it, and settles when that is on the disk itself.
   * @template const T
   * @param {IDBTransactionMode} mode
   * @param {(store: IDBObjectStore) => T} work
   * @returns {Promise<T>}
   */
  async #transact(mode, work) {
    this.#database ??= this.#open();
    const database = this.#database;
    try {
      const transaction = (await database).transaction(shelf, mode, { durability: "strict" });
      return await new Promise((resolve, reject) => {
        transaction.onabort = () => reject(transaction.error);
        try {
          const result = work(transaction.objectStore(shelf));
          transaction.oncomplete = () => resolve(result);
        } catch (error) {
          reject(error);
          transaction.abort();
        }
      });
    } catch (error) {
      // A browser may drop the connection under a sleeping app. The next call makes another.
      this.#database = undefined;
      (await database).close();
      throw error;
    }
  }

  /** @returns {Promise<IDBDatabase>} */
  #open() {
    return new Promise((resolve, reject) => {
      const opening = indexedDB.open(this.#name, 1);
      opening.onupgradeneeded = () => opening.result.createObjectStore(shelf);
      opening.onerror = () => reject(opening.error);
      opening.onsuccess = () => {
        opening.result.onclose = () => {
          this.#database = undefined;
        };
        resolve(opening.result);
      };
    });
  }
}
