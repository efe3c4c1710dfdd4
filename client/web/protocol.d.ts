/** The wire format, as far as this client reads it. docs/protocol.md explains every field. */
declare namespace Wire {
  type Peaks = { kind: "tripeaks"; slots: (string | null)[]; waste: string; stock: number };
  type Pile = { down: number; up: string[] };
  type Yukon = { kind: "yukon"; piles: Pile[]; foundations: (string | null)[] };
  type View = Peaks | Yukon;
  type Change = {
    slots?: Record<number, string | null>;
    waste?: string;
    stock?: number;
    piles?: Record<number, { down: number; keep: number; add: string[] }>;
    foundations?: Record<number, string | null>;
  };
  type Step = { move: string; change: Change; progress: number; ms?: number };
  type Fits = { ranks: Record<string, string[]>; suits: Record<string, string[]>; empty: string[] };
  type Game = { name: string; title: string; goal: number; time_limit_ms: number; fits: Fits };

  type Kind = "room" | "solo" | "quick" | "daily" | "practice" | "ghost";
  type Player = { id: string; name: string; bot?: string | null; ghost?: boolean };
  type Rating = { value: number; provisional: boolean };
  type RatingChange = { before: number; after: number; provisional: boolean };
  type Point = [ms: number, value: number];
  type Room = {
    kind: Kind;
    seats: number;
    time_limit_ms?: number;
    undo: boolean;
    hints: boolean;
    sealed: boolean;
    listed: boolean;
    rated: boolean;
    seed_chosen: boolean;
    difficulty?: string;
    difficulty_chosen: boolean;
    date?: string;
    opens?: number;
  };
  type SeatProgress = {
    id: string;
    progress: number;
    ms?: number;
    status?: "playing" | "won" | "done";
    connected?: boolean;
    shape?: number[];
    board?: View;
  };
  type Seat = Player & SeatProgress & { ready: boolean; rating?: Rating; timeline?: Point[] };
  type You = {
    n: number;
    board: View;
    legal: string[];
    also: string[];
    solved: boolean;
    aided: boolean;
    undos: number;
    seed?: string;
  };
  type Standing = Player & {
    place: number;
    progress: number;
    ms: number;
    won: boolean;
    moves: number;
    undos: number;
    aided: boolean;
    rating?: RatingChange | null;
  };
  type Line = { origin: "start" | "stop"; board: View; steps: Step[] };

  type Request = { type: string; code?: string; variant?: string; [field: string]: unknown };
  type Problem = { code: string; message: string };
  type Replies = {
    welcome: {
      player: Player;
      token: string;
      now: number;
      games: Game[];
      messages_per_second: number;
      message_burst: number;
    };
    pong: { now: number };
    snapshot: {
      code: string;
      variant: string;
      phase: "lobby" | "countdown" | "racing" | "finished";
      commitment: string;
      players: Seat[];
      you?: You;
      role: "player" | "spectator";
      room: Room;
      goal: number;
      host?: string;
      now: number;
      start?: number;
      deadline?: number;
      watchers: number;
      rematch?: string;
    };
    moved: {
      n: number;
      legal: string[];
      also: string[];
      change: Change;
      progress: number;
      solved?: boolean;
      repeat?: boolean;
    };
    progress: { players: SeatProgress[] };
    finished: { code: string; seed: string | null; standings: Standing[] };
    left: { code: string | null; reason: string; message: string };
    rematch_offered: { code: string };
    watchers: { count: number };
    reacted: { id: string; reaction: string };
    queued: { variant: string; since: number };
    bot_offered: { variant: string };
    hinted: { n: number; move: string | null };
    assessed: { commitment: string; winnable: boolean | null; difficulty: string | null };
    analysed: {
      code: string;
      player: string;
      winnable?: boolean;
      lines: Line[];
      max_cleared?: number;
      lost_at?: number;
      needless_draws?: number[];
      longest_chain?: number;
    };
    leaderboard: { board: Leaderboard };
    deleted: {};
    error: Problem & { n?: number; request?: string };
  };

  type Page<Row> = { total: number; offset: number; entries: Row[] };
  type Entry = Player & { place: number; progress: number; ms: number; code?: string | null };
  type Leaderboard = Page<Entry> & {
    variant: string;
    period: string;
    date: string;
    goal: number;
    me: { entry: Entry; percentile: number; entries: Entry[] } | null;
    opens: number;
    next_daily: number;
  };
  type Ladder = Page<Player & { place: number; rating: Rating }>;
  type LiveRace = {
    code: string;
    variant: string;
    kind: Kind;
    sealed: boolean;
    start: number;
    players: (Player & { rating?: Rating | null })[];
  };
  type Live = { races: LiveRace[] };
  type Result = {
    code: string;
    variant: string;
    kind: Kind;
    at: number;
    date: string | null;
    place: number;
    progress: number;
    ms: number;
    won: boolean;
    aided: boolean;
    rating: RatingChange | null;
    rivals: (Player & { place: number })[];
  };
  type GameRecord = {
    variant: string;
    played: number;
    wins: number;
    best: Result | null;
    rating: Rating | null;
    chart: Point[];
    streak: number;
    best_streak: number;
    days: Record<string, number>;
    full_months: string[];
  };
  type GhostTry = {
    ghost_code: string;
    code: string;
    variant: string;
    at: number;
    player: Player;
    progress: number;
    ms: number;
    beat: boolean;
  };
  type Profile = Player & {
    since: number;
    games: GameRecord[];
    rivals: (Player & { wins: number; draws: number; losses: number })[];
    ghost_tries: GhostTry[];
    total: number;
    offset: number;
    history: Result[];
  };
  type GhostRun = {
    code: string;
    variant: string;
    goal: number;
    player: Player;
    progress: number;
    ms: number;
    tries: GhostTry[];
  };
  type Frames = { goal: number; board: View; players: { id: string; steps: Step[] }[] };
  type Replay = {
    code: string;
    kind: Kind;
    variant: string;
    seed: string;
    commitment: string;
    start: number;
    players: Player[];
    standings: Standing[];
  };
}
