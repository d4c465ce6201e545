// Node 20 has no WebSocket server, and the host needs only text messages (RFC 6455).
import { createHash } from "node:crypto";

const HANDSHAKE_GUID = "258EAFA5-E914-47DA-95CA-C5AB0DC85B11";
const CLOSE = 8;

function readFrame(buffer) {
  if (buffer.length < 6) return null;
  const short = buffer[1] & 0x7f;
  const maskAt = { 126: 4, 127: 10 }[short] ?? 2;
  if (buffer.length < maskAt + 4) return null;
  const length = short < 126 ? short : buffer.readUIntBE(short === 126 ? 2 : 4, short === 126 ? 2 : 6);
  const end = maskAt + 4 + length;
  if (buffer.length < end) return null;
  const payload = buffer.subarray(maskAt + 4, end).map((byte, index) => byte ^ buffer[maskAt + (index % 4)]);
  return { last: buffer[0] >= 0x80, opcode: buffer[0] & 0x0f, payload, end };
}

function header(length) {
  if (length < 126) return Buffer.of(0x81, length);
  if (length < 0x10000) return Buffer.of(0x81, 126, length >> 8, length & 0xff);
  const bytes = Buffer.of(0x81, 127, ...new Array(8).fill(0));
  bytes.writeUIntBE(length, 4, 6);
  return bytes;
}

/** Completes the handshake and returns a function that sends text. */
export function acceptWebSocket(request, socket, onText) {
  const accept = createHash("sha1")
    .update(request.headers["sec-websocket-key"] + HANDSHAKE_GUID)
    .digest("base64");
  socket.setNoDelay(true);
  socket.write(
    `HTTP/1.1 101 Switching Protocols\r\nUpgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Accept: ${accept}\r\n\r\n`,
  );
  let buffer = Buffer.alloc(0);
  const fragments = [];
  socket.on("data", (chunk) => {
    buffer = Buffer.concat([buffer, chunk]);
    for (let frame = readFrame(buffer); frame; frame = readFrame(buffer)) {
      buffer = buffer.subarray(frame.end);
      if (frame.opcode === CLOSE) socket.destroy();
      if (frame.opcode >= CLOSE) continue;
      fragments.push(frame.payload);
      if (frame.last) onText(Buffer.concat(fragments.splice(0)).toString());
    }
  });
  // A closed tab resets its socket.
  socket.on("error", () => socket.destroy());
  return (text) => socket.write(Buffer.concat([header(Buffer.byteLength(text)), Buffer.from(text)]));
}
