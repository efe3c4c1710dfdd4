/** Names for parts of the wire format that the generated protocol.d.ts leaves unnamed. */
declare namespace Wire {
  /** Each reply, by its type. */
  type Replies = { [Each in Reply as Each["type"]]: Each };
  type View = You["board"];
  type Point = [ms: number, value: number];
  /** A player, a bot or a ghost, in any list. */
  type Someone = Player & { bot?: string | null; ghost?: boolean };
}
