// Requests to the server, and a table's socket.

const QUIET_TIME = 5000; // milliseconds without a message, after which the server is pinged
const REPLY_TIME = 6000; // and then without a reply, after which the connection counts as lost

/**
 * Fetches JSON, with POST if there is a body. An error is returned like any other reply.
 * @param {string} path
 * @param {object} [body]
 * @returns {Promise<any>}
 */
export async function request(path, body) {
  try {
    const reply = await fetch(path, body && { method: "POST", body: JSON.stringify(body) });
    return reply.status === 429 ? { type: "refused", reason: "too_fast" } : await reply.json();
  } catch {
    return { type: "refused", reason: "offline" };
  }
}

/** A socket that reconnects by itself. The server then sends the whole state again. */
export class TableSocket {
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {WebSocket | null} */
  #retired = null;
  #hasAnswered = false;
  #failures = 0;
  #timer = 0;

  /**
   * @param {string} table
   * @param {() => object} greeting
   * @param {(message: ServerMessage | null) => void} receive null when the connection is lost
   */
  constructor(table, greeting, receive) {
    this.address = `${location.origin.replace("http", "ws")}/api/tables/${table}/socket`;
    this.greeting = greeting;
    this.receive = receive;
    this.connect();
    addEventListener("online", () => this.connect());
    // A phone that has slept keeps a dead socket without knowing.
    document.addEventListener("visibilitychange", () => {
      if (!document.hidden && this.#timer) this.connect();
    });
  }

  connect() {
    // The old socket stays until the new one works, so that the others never see the seat empty.
    this.#retired?.close();
    const old = (this.#retired = this.#socket);
    if (old) old.onopen = old.onclose = old.onmessage = null;
    this.#hasAnswered = false;
    const socket = (this.#socket = new WebSocket(this.address));
    socket.onopen = () => socket.send(JSON.stringify(this.greeting()));
    socket.onmessage = ({ data }) => {
      const message = JSON.parse(data);
      old?.close();
      this.#hasAnswered = true;
      this.#after(QUIET_TIME, () => this.#ping());
      if (message.type !== "refused") this.#failures = 0;
      if (message.type !== "pong") this.receive(message);
    };
    socket.onclose = () => this.#lost();
    this.#after(QUIET_TIME + REPLY_TIME, () => this.#lost());
  }

  close() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    this.#retired?.close();
    if (this.#socket) {
      this.#socket.onclose = this.#socket.onmessage = null;
      this.#socket.close();
      this.#socket = null;
    }
  }

  /** Returns whether the command could be sent. @param {object} command */
  send(command) {
    if (!this.#hasAnswered || this.#socket?.readyState !== WebSocket.OPEN) return false;
    this.#socket.send(JSON.stringify(command));
    return true;
  }

  #ping() {
    this.send({ do: "ping" });
    this.#after(REPLY_TIME, () => this.#lost());
  }

  #lost() {
    this.close();
    const wait = Math.min(4000, 200 * 1.6 ** this.#failures++) * (0.7 + Math.random() / 2);
    this.#after(wait, () => this.connect());
    this.receive(null);
  }

  /**
   * @param {number} milliseconds
   * @param {() => void} next replaces whatever was to come
   */
  #after(milliseconds, next) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(next, milliseconds);
  }
}
