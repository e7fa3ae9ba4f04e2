// A client of the Townsfolk bridge. It knows nothing of Phaser, so any web game can use it.
class Bridge {
  constructor(address, token) {
    this.address = `${address.replace(/\/$/, "")}/v1`;
    this.headers = { Authorization: `Bearer ${token}` };
  }

  // If the connection fails, the request is sent again under the same id, so it happens once.
  async call(method, path, body) {
    const id = crypto.getRandomValues(new Uint32Array(4)).join("-");
    const headers = { ...this.headers, "Content-Type": "application/json", "Idempotency-Key": id };
    const send = () => fetch(this.address + path, { method, headers, body: body && JSON.stringify(body) });
    const response = await send()
      .catch(() => Bridge.wait(1000).then(send))
      .catch(() => Promise.reject(new Error(`No answer. Is the bridge running, with --origin ${location.origin}?`)));
    const answer = await response.json();
    if (!response.ok) throw new Error(answer.message);
    return answer;
  }

  // Hands on each event after the id `last`. EventSource cannot send a token, so this reads the stream itself.
  async follow(last, onEvent) {
    for (;;) {
      for await (const event of this.events(last)) {
        last = event.id ?? last;
        onEvent(event);
      }
      onEvent({ type: "disconnected" });
      await Bridge.wait(1000);
    }
  }

  async *events(last) {
    try {
      const response = await fetch(`${this.address}/events?after=${last}`, { headers: this.headers });
      const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
      for (let rest = "", read; !(read = await reader.read()).done; ) {
        const lines = (rest + read.value).split("\n");
        rest = lines.pop();
        for (const line of lines) if (line.startsWith("data: ")) yield JSON.parse(line.slice(6));
      }
    } catch (error) {
      console.warn("The stream broke off.", error);
    }
  }

  static wait(milliseconds) {
    return new Promise((done) => setTimeout(done, milliseconds));
  }
}
