/** The wire format. `python -m scripts.protocol_types` writes this file; don't edit it. */
// prettier-ignore
declare namespace Wire {
  type AcceptBot = {
    request_id?: number | string | null;
    type: "accept_bot";
    level?: "beginner" | "regular" | "expert";
  };
  type Action = {
    id: number;
    kind: "rename" | "free_name" | "strike" | "mark" | "clear" | "ban" | "lift_ban" | "dismiss" | "appoint" | "retire" | (string & {});
    player: string;
    by: string;
    at: number;
    code?: string | null;
    variant?: string | null;
    note: string;
    before: string;
    after: string;
    undone_by?: string | null;
    undone_at?: number | null;
  };
  type Actions = {
    type: "actions";
    actions: Action[];
    more: boolean;
    names: Record<string, string>;
    request_id?: number | string | null;
  };
  type AddBot = {
    request_id?: number | string | null;
    type: "add_bot";
    level?: "beginner" | "regular" | "expert";
  };
  type AddFriend = {
    request_id?: number | string | null;
    type: "add_friend";
    player: string;
  };
  type AddPasskey = {
    request_id?: number | string | null;
    type: "add_passkey";
    credential: string;
  };
  type AllowChallenges = {
    request_id?: number | string | null;
    type: "allow_challenges";
    challengers: "anyone" | "friends";
  };
  type Analyse = {
    request_id?: number | string | null;
    type: "analyse";
    code: string;
    player?: string | null;
  };
  type Analysed = {
    type: "analysed";
    code: string;
    player: string;
    winnable?: boolean | null;
    lines: Line[];
    last_winnable?: number | null;
    lost_at?: number | null;
    foreseeable?: boolean | null;
    max_cleared?: number | null;
    needless_draws?: number[] | null;
    longest_chain?: number | null;
    request_id?: number | string | null;
  };
  type Analysing = {
    type: "analysing";
    code: string;
    player: string;
    percent: number;
    request_id?: number | string | null;
  };
  type Around = {
    entry: Entry;
    percentile: number;
    entries: Entry[];
  };
  type AskReview = {
    request_id?: number | string | null;
    type: "ask_review";
    code: string;
  };
  type Assess = {
    request_id?: number | string | null;
    type: "assess";
  };
  type Assessed = {
    type: "assessed";
    commitment: string;
    winnable: boolean | null;
    difficulty: "easy" | "medium" | "hard" | (string & {}) | null;
    request_id?: number | string | null;
  };
  type BackupState = {
    saved_at: number | null;
    size: number | null;
    failed_at: number | null;
    cause: string | null;
    is_overdue: boolean;
  };
  type BeginPasskey = {
    request_id?: number | string | null;
    type: "begin_passkey";
    purpose: "add" | "use";
  };
  type Block = {
    request_id?: number | string | null;
    type: "block";
    player: string;
  };
  type Blocks = {
    type: "blocks";
    players: Player[];
    request_id?: number | string | null;
  };
  type BotOffered = {
    type: "bot_offered";
    variant: string;
    request_id?: number | string | null;
  };
  type CarryOn = {
    request_id?: number | string | null;
    type: "carry_on";
  };
  type Case = {
    player: Person;
    since: number;
    code?: string | null;
    reported: number;
    reports?: Report[];
    mark?: Mark | null;
    scouting?: Scouting | null;
  };
  type Cases = {
    type: "cases";
    cases: Case[];
    more: boolean;
    names: Record<string, string>;
    request_id?: number | string | null;
  };
  type Challenge = {
    request_id?: number | string | null;
    seats?: number | null;
    seed?: string | number | null;
    time_limit_ms?: number | null;
    undo?: boolean | null;
    hints?: boolean | null;
    sealed?: boolean | null;
    listed?: boolean | null;
    difficulty?: "easy" | "medium" | "hard" | "any" | null;
    first_to?: number | null;
    type: "challenge";
    player: string;
    variant: string;
  };
  type Change = {
    slots?: Record<string, string | null> | null;
    waste?: string | null;
    stock?: number | null;
    piles?: Record<string, PileChange> | null;
    foundations?: Record<string, string | null> | null;
    named?: Record<string, PileChange> | null;
    redeals?: number | null;
  };
  type CleanWin = {
    date: string;
    code: string;
    blind: number;
  };
  type Club = {
    id: string;
    name: string;
    variant: string;
    owner: string;
    machines: boolean;
    type: "club";
    invite: string;
    request_id?: number | string | null;
  };
  type ClubPage = {
    id: string;
    name: string;
    variant: string;
    owner: string;
    machines: boolean;
    since: number;
    members: Member[];
    winners: Winners[];
  };
  type Clubs = {
    type: "clubs";
    clubs: Membership[];
    request_id?: number | string | null;
  };
  type Configure = {
    request_id?: number | string | null;
    seats?: number | null;
    seed?: string | number | null;
    time_limit_ms?: number | null;
    undo?: boolean | null;
    hints?: boolean | null;
    sealed?: boolean | null;
    listed?: boolean | null;
    difficulty?: "easy" | "medium" | "hard" | "any" | null;
    first_to?: number | null;
    type: "configure";
    variant?: string | null;
  };
  type ConfigureClub = {
    request_id?: number | string | null;
    type: "configure_club";
    id: string;
    name?: string | null;
    variant?: string | null;
    owner?: string | null;
    machines?: boolean | null;
    new_invite?: boolean;
  };
  type Create = {
    request_id?: number | string | null;
    seats?: number | null;
    seed?: string | number | null;
    time_limit_ms?: number | null;
    undo?: boolean | null;
    hints?: boolean | null;
    sealed?: boolean | null;
    listed?: boolean | null;
    difficulty?: "easy" | "medium" | "hard" | "any" | null;
    first_to?: number | null;
    type: "create";
    variant: string;
    bots?: ("beginner" | "regular" | "expert")[] | null;
  };
  type CreateClub = {
    request_id?: number | string | null;
    type: "create_club";
    name: string;
    variant?: string;
  };
  type CreateTournament = {
    request_id?: number | string | null;
    type: "create_tournament";
    name: string;
    variants: string[];
    rounds: number;
    format?: "points" | "knockout";
    time_limit_ms?: number | null;
    break_ms?: number | null;
    starts_at?: number | null;
    undo?: boolean;
    listed?: boolean;
    people_only?: boolean;
    open_boards?: boolean;
    board_delay_ms?: number;
    club?: string | null;
  };
  type Credential = {
    id: string;
    name: string;
    since: number;
    seen: number;
  };
  type CredentialList = {
    devices: SignedInDevice[];
    passkeys: Credential[];
    link_shown: boolean;
  };
  type Credentials = {
    devices: SignedInDevice[];
    passkeys: Credential[];
    link_shown: boolean;
    type: "credentials";
    request_id?: number | string | null;
  };
  type Cut = {
    place: number;
    progress: number;
    ms: number;
    survivors: number;
  };
  type Daily = {
    request_id?: number | string | null;
    type: "daily";
    variant: string;
    date?: string;
  };
  type DailyPlace = {
    variant: string;
    place: number | null;
    field: number;
  };
  type Decline = {
    request_id?: number | string | null;
    type: "decline";
    code: string;
  };
  type DeleteClub = {
    request_id?: number | string | null;
    type: "delete_club";
    id: string;
  };
  type DeleteMe = {
    request_id?: number | string | null;
    type: "delete_me";
  };
  type Deleted = {
    type: "deleted";
    request_id?: number | string | null;
  };
  type Done = {
    request_id?: number | string | null;
    type: "done";
    code?: string | null;
  };
  type Dossier = {
    type: "dossier";
    player: Person;
    reports: Report[];
    marks: Mark[];
    scouting: Scouting[];
    actions: Action[];
    names: Record<string, string>;
    request_id?: number | string | null;
  };
  type EndRound = {
    request_id?: number | string | null;
    type: "end_round";
  };
  type Enter = {
    request_id?: number | string | null;
    type: "enter";
    code: string;
    resume?: boolean;
  };
  type Entrant = {
    id: string;
    name: string;
    machine: boolean;
    place: number;
    points: number;
    rounds: number[];
    progress: number;
    ms: number;
    tie_broken: boolean;
    rose: number;
    out: number | null;
    runs?: (RoundRun | null)[] | null;
  };
  type Entry = {
    id: string;
    name: string;
    machine: boolean;
    place: number;
    progress: number;
    ms: number;
    code?: string | null;
    undos?: number | null;
  };
  type Error = {
    type: "error";
    code: string;
    message: string;
    n?: number | null;
    request?: string | null;
    request_id?: number | string | null;
    reason?: string | null;
    params?: Record<string, number | string> | null;
  };
  type Evidence = {
    reason: "reactions" | "pace" | "rhythm" | "speed" | (string & {});
    first: number;
    last: number;
    quick: number;
    typical_ms: number;
  };
  type Export = {
    id: string;
    name: string;
    machine: boolean;
    since: number;
    games: GameRecord[];
    rivals: HeadToHead[];
    ghost_tries: GhostTry[];
    total: number;
    offset: number;
    history: Result[];
    streak: number;
    best_streak: number;
    mistakes?: Mistake[];
    credentials: CredentialList;
    notifications?: NotifiedDevice[];
    unfinished: UnfinishedGame[];
    waiting_runs?: WaitingRun[];
    clubs: Membership[];
    marks: Mark[];
    scouting: Scouting[];
    shown_as: string | null;
    name_held: boolean;
    banned: boolean;
    moderator: boolean;
    blocks: Player[];
    inbox: InboxItem[];
    friends: Player[];
    friends_asked: Player[];
    challengers: "anyone" | "friends" | (string & {});
    reports: Report[];
    actions: Action[];
    struck: Placing[];
    tournaments: TournamentRecord[];
  };
  type Finish = {
    request_id?: number | string | null;
    type: "finish";
  };
  type Finished = {
    type: "finished";
    code: string;
    seed: string | null;
    standings: Standing[];
    ending?: "decided" | "time" | "through" | (string & {}) | null;
    match?: Match | null;
    replay?: string | null;
    pending: boolean;
    expires?: number | null;
    request_id?: number | string | null;
  };
  type Fits = {
    ranks: Record<string, string[]>;
    suits: Record<string, string[]>;
    empty: string[];
    run_suits?: Record<string, string[]> | null;
    draws?: number | null;
    alone?: string[] | null;
  };
  type Follow = {
    request_id?: number | string | null;
    type: "follow";
    variant: string;
    period?: "daily" | "weekly" | "monthly";
    date?: string;
    offset?: number;
    limit?: number;
    club?: string | null;
    field?: "people" | "machines" | "all" | null;
  };
  type Followed = {
    type: "leaderboard";
    board: Leaderboard;
    day?: Leaderboard | null;
    request_id?: number | string | null;
  };
  type Frames = {
    goal: number;
    board: TriPeaksView | YukonView | PilesView | UnknownView;
    players: Track[];
    ghost_of?: string | null;
    first?: string | null;
    taken_at?: number | null;
  };
  type Friend = {
    id: string;
    name: string;
    machine: boolean;
    presence: "offline" | "online" | "racing" | (string & {});
    variant?: string | null;
    watch?: string | null;
    dailies: FriendDaily[];
    wins: number;
    draws: number;
    losses: number;
  };
  type FriendDaily = {
    variant: string;
    progress: number;
    ms: number;
  };
  type Friends = {
    type: "friends";
    friends: Friend[];
    asked: Player[];
    challengers: "anyone" | "friends" | (string & {});
    request_id?: number | string | null;
  };
  type Game = {
    name: string;
    title: string;
    goal: number;
    time_limit_ms: number;
    fits: Fits;
    family: string;
  };
  type GameRecord = {
    variant: string;
    played: number;
    wins: number;
    best: Result | null;
    rating: Rating | null;
    chart: [number, number][];
    streak: number;
    best_streak: number;
    days: Record<string, number>;
    full_months: string[];
    overall?: Statistics | null;
    recent?: Statistics | null;
    earlier?: Statistics | null;
  };
  type Games = {
    games: Game[];
  };
  type Ghost = {
    request_id?: number | string | null;
    type: "ghost";
    code: string;
    player?: string | null;
  };
  type GhostRun = {
    code: string;
    variant: string;
    goal: number;
    player: Player;
    progress: number;
    ms: number;
    aided: boolean;
    tries: GhostTry[];
  };
  type GhostTry = {
    code: string;
    variant: string;
    at: number;
    progress: number;
    ms: number;
    ghost_code: string;
    player: Player;
    beat: boolean;
    tied: boolean;
    finished: boolean;
  };
  type GoFirst = {
    request_id?: number | string | null;
    type: "go_first";
  };
  type GoFirstOffered = {
    type: "go_first_offered";
    variant: string;
    request_id?: number | string | null;
  };
  type HeadToHead = {
    id: string;
    name: string;
    machine: boolean;
    wins: number;
    draws: number;
    losses: number;
  };
  type Hello = {
    request_id?: number | string | null;
    type: "hello";
    protocol: number;
    name?: string | null;
    token?: string | null;
    tab?: string | null;
    device?: string | null;
    machine?: boolean | null;
    language?: string | null;
    looking?: boolean | null;
  };
  type Hint = {
    request_id?: number | string | null;
    type: "hint";
  };
  type Hinted = {
    type: "hinted";
    n: number;
    move: string | null;
    request_id?: number | string | null;
  };
  type Hold = {
    request_id?: number | string | null;
    type: "hold";
    held?: boolean;
  };
  type Inbox = {
    type: "inbox";
    items: InboxItem[];
    unread: number;
    request_id?: number | string | null;
  };
  type InboxItem = {
    id: string;
    kind: "challenge" | "rematch" | "result" | "ghost" | "tournament" | "moderation" | "friend" | (string & {});
    code: string | null;
    at: number;
    read: boolean;
    urgent: boolean;
    stage?: "offered" | "accepted" | "declined" | "soon" | "begun" | (string & {}) | null;
    player?: Player | null;
    variant?: string | null;
    first_to?: number | null;
    expires?: number | null;
    recorded: boolean;
    outcome?: "won" | "drew" | "lost" | (string & {}) | null;
    place?: number | null;
    seats?: number | null;
    name?: string | null;
    starts_at?: number | null;
    round?: number | null;
    decision?: "rename" | "free_name" | "strike" | "mark" | "clear" | "ban" | "lift_ban" | "dismiss" | "appoint" | "retire" | (string & {}) | null;
    undone: boolean;
  };
  type Join = {
    request_id?: number | string | null;
    type: "join";
    code: string;
    resume?: boolean;
    latest?: boolean | null;
    enter?: boolean;
  };
  type JoinClub = {
    request_id?: number | string | null;
    type: "join_club";
    invite: string;
  };
  type Ladder = {
    variant: string;
    total: number;
    offset: number;
    entries: LadderEntry[];
    around?: LadderEntry[] | null;
    field: "people" | "machines" | "all" | (string & {});
  };
  type LadderEntry = {
    id: string;
    name: string;
    machine: boolean;
    place: number;
    rating: Rating;
  };
  type Leader = {
    id: string;
    name: string;
    machine: boolean;
    variant: string;
  };
  type Leaderboard = {
    variant: string;
    period: "daily" | "weekly" | "monthly" | (string & {});
    date: string;
    goal: number;
    total: number;
    offset: number;
    entries: Entry[];
    me: Around | null;
    opens: number;
    next_daily: number;
    playable: boolean;
    club?: string | null;
    field: "people" | "machines" | "all" | (string & {});
  };
  type Leave = {
    request_id?: number | string | null;
    type: "leave";
    keep_seat?: boolean;
  };
  type LeaveClub = {
    request_id?: number | string | null;
    type: "leave_club";
    id: string;
  };
  type Left = {
    type: "left";
    code: string | null;
    reason: "left" | "replaced" | "removed" | "expired" | "no_show" | "dropped" | "sealed" | "declined" | "stopping" | (string & {});
    message: string;
    request_id?: number | string | null;
  };
  type Line = {
    origin: "start" | "stop" | "last_winnable" | (string & {});
    board: TriPeaksView | YukonView | PilesView | UnknownView;
    steps: Step[];
  };
  type ListActions = {
    request_id?: number | string | null;
    type: "list_actions";
    offset?: number;
  };
  type ListBlocks = {
    request_id?: number | string | null;
    type: "list_blocks";
  };
  type ListCases = {
    request_id?: number | string | null;
    type: "list_cases";
    offset?: number;
  };
  type ListClubs = {
    request_id?: number | string | null;
    type: "list_clubs";
  };
  type ListCredentials = {
    request_id?: number | string | null;
    type: "list_credentials";
    follow?: boolean | null;
  };
  type ListFriends = {
    request_id?: number | string | null;
    type: "list_friends";
    follow?: boolean | null;
  };
  type ListMarks = {
    request_id?: number | string | null;
    type: "list_marks";
  };
  type ListUnfinished = {
    request_id?: number | string | null;
    type: "list_unfinished";
    follow?: boolean | null;
  };
  type Live = {
    races: LiveRace[];
  };
  type LiveRace = {
    code: string;
    variant: string;
    kind: "room" | "solo" | "quick" | "daily" | "practice" | "ghost" | "tournament" | (string & {});
    sealed: boolean;
    start: number;
    players: Racer[];
  };
  type Look = {
    request_id?: number | string | null;
    type: "look";
    looking: boolean;
  };
  type MakeReport = {
    request_id?: number | string | null;
    type: "report";
    player: string;
    code?: string | null;
    note?: string;
  };
  type Mark = {
    code: string;
    variant: string;
    at: number;
    state: "marked" | "asked" | "upheld" | "cleared" | (string & {});
    evidence?: Evidence | null;
  };
  type MarkRead = {
    request_id?: number | string | null;
    type: "mark_read";
    ids?: string[] | null;
  };
  type Marks = {
    type: "marks";
    declared: boolean;
    marks: Mark[];
    request_id?: number | string | null;
  };
  type Match = {
    first_to: number;
    wins: Record<string, number>;
    winner?: string | null;
    ending?: "won" | "deserted" | "no_progress" | (string & {}) | null;
    number: number;
    previous?: string | null;
    next_at?: number | null;
  };
  type Member = {
    id: string;
    name: string;
    machine: boolean;
    played_today: boolean;
  };
  type Membership = {
    id: string;
    name: string;
    variant: string;
    owner: string;
    machines: boolean;
  };
  type Mistake = {
    code: string;
    variant: string;
    n: number;
    at: number;
    solved: boolean;
  };
  type Moderate = {
    request_id?: number | string | null;
    type: "moderate";
    action: "rename" | "free_name" | "strike" | "mark" | "clear" | "ban" | "lift_ban" | "dismiss";
    player: string;
    code?: string | null;
    variant?: string | null;
    name?: string | null;
    note?: string;
  };
  type Move = {
    request_id?: number | string | null;
    type: "move";
    n: number;
    move: string;
  };
  type Moved = {
    type: "moved";
    n: number;
    legal: string[];
    also: ("undo" | "redo" | "collect" | (string & {}))[];
    change: Change;
    progress: number;
    best_ms?: number | null;
    solved?: boolean | null;
    stuck?: boolean | null;
    played?: string[] | null;
    repeat?: boolean | null;
    request_id?: number | string | null;
  };
  type NotifiedDevice = {
    name: string;
    endpoint: string;
    language: string;
    time_zone: string;
    hour: number | null;
  };
  type Ok = {
    type: "ok";
    request_id?: number | string | null;
  };
  type OpenBoard = {
    id: string;
    name: string;
    machine: boolean;
    progress: number;
    board: TriPeaksView | YukonView | PilesView | UnknownView;
  };
  type OpenClub = {
    request_id?: number | string | null;
    type: "open_club";
    id: string;
  };
  type OpenDossier = {
    request_id?: number | string | null;
    type: "open_dossier";
    player: string;
  };
  type OpenInbox = {
    request_id?: number | string | null;
    type: "open_inbox";
  };
  type Outage = {
    start: number;
    end: number;
  };
  type Outcome = {
    code: string;
    variant: string;
    at: number;
    progress: number;
    ms: number;
  };
  type OwnDay = {
    streak: number;
    dailies: DailyPlace[];
    yesterday: DailyPlace[];
    struck: Placing[];
    clubs: Membership[];
  };
  type OwnEntry = {
    status: "waiting" | "playing" | "through" | "out" | (string & {});
    first_round: number;
    standing: Entrant;
    run: RoundRun | null;
  };
  type PasskeyOptions = {
    type: "passkey_options";
    options: string;
    request_id?: number | string | null;
  };
  type Person = {
    id: string;
    name: string;
    machine: boolean;
    shown_as?: string | null;
    name_held: boolean;
    declared: boolean;
    banned: boolean;
    moderator: boolean;
    since: number;
  };
  type PileChange = {
    down: number;
    keep: number;
    add: string[];
  };
  type PileView = {
    down: number;
    up: string[];
  };
  type PilesView = {
    kind: "piles";
    named: Record<string, PileView>;
    redeals?: number | null;
  };
  type Ping = {
    request_id?: number | string | null;
    type: "ping";
  };
  type Placing = {
    code: string;
    variant: string;
    at: number;
    progress: number;
    ms: number;
    kind: "room" | "solo" | "quick" | "daily" | "practice" | "ghost" | "tournament" | (string & {});
    date: string | null;
    place: number;
    aided: boolean;
  };
  type Player = {
    id: string;
    name: string;
    machine: boolean;
  };
  type Pong = {
    type: "pong";
    now: number;
    request_id?: number | string | null;
  };
  type PrivateLink = {
    type: "private_link";
    token: string;
    request_id?: number | string | null;
  };
  type Problem = {
    code: string;
    message: string;
    reason?: string | null;
    params?: Record<string, number | string> | null;
  };
  type Profile = {
    id: string;
    name: string;
    machine: boolean;
    since: number;
    games: GameRecord[];
    rivals: HeadToHead[];
    ghost_tries: GhostTry[];
    total: number;
    offset: number;
    history: Result[];
    streak: number;
    best_streak: number;
    mistakes?: Mistake[];
  };
  type Progress = {
    type: "progress";
    seq: number;
    players: SeatProgress[];
    request_id?: number | string | null;
  };
  type PushKey = {
    type: "push_key";
    key: string;
    request_id?: number | string | null;
  };
  type Queue = {
    request_id?: number | string | null;
    type: "queue";
    variant: string;
  };
  type Queued = {
    type: "queued";
    variant: string;
    since: number;
    request_id?: number | string | null;
  };
  type Queues = {
    waiting: Record<string, number>;
    runs?: Record<string, number>;
    machine_runs?: Record<string, number>;
  };
  type Racer = {
    id: string;
    name: string;
    machine: boolean;
    bot?: "beginner" | "regular" | "expert" | (string & {}) | null;
    rating?: Rating | null;
  };
  type Rating = {
    value: number;
    provisional: boolean;
  };
  type RatingChange = {
    before: number;
    after: number;
    provisional: boolean;
  };
  type React = {
    request_id?: number | string | null;
    type: "react";
    reaction: "good_luck" | "well_played" | "wow" | "oops" | "thanks";
  };
  type Reacted = {
    type: "reacted";
    id: string;
    reaction: "good_luck" | "well_played" | "wow" | "oops" | "thanks" | (string & {});
    request_id?: number | string | null;
  };
  type Ready = {
    request_id?: number | string | null;
    type: "ready";
    ready?: boolean;
  };
  type Relation = {
    type: "relation";
    player: Player;
    friendship: "none" | "asked" | "asking" | "friends" | (string & {});
    may_add: boolean;
    may_challenge: boolean;
    request_id?: number | string | null;
  };
  type Rematch = {
    request_id?: number | string | null;
    type: "rematch";
  };
  type RematchOffered = {
    type: "rematch_offered";
    code: string;
    by?: string | null;
    unrated: boolean;
    recorded: boolean;
    request_id?: number | string | null;
  };
  type RematchWithdrawn = {
    type: "rematch_withdrawn";
    code: string;
    request_id?: number | string | null;
  };
  type Remove = {
    request_id?: number | string | null;
    type: "remove";
    id: string;
  };
  type RemoveFriend = {
    request_id?: number | string | null;
    type: "remove_friend";
    player: string;
  };
  type RemoveMember = {
    request_id?: number | string | null;
    type: "remove_member";
    id: string;
    player: string;
  };
  type RemovePasskey = {
    request_id?: number | string | null;
    type: "remove_passkey";
    id: string;
  };
  type Rename = {
    request_id?: number | string | null;
    type: "rename";
    name: string;
  };
  type ReplaceLink = {
    request_id?: number | string | null;
    type: "replace_link";
  };
  type Replay = {
    format: "samedeal-replay";
    version: number;
    deal_version: number;
    code: string;
    kind: "room" | "solo" | "quick" | "daily" | "practice" | "ghost" | "tournament" | (string & {});
    variant: string;
    seed: string;
    commitment: string;
    start: number;
    time_limit_ms?: number | null;
    undo: boolean;
    players: ReplayPlayer[];
    standings: Standing[];
  };
  type ReplayMove = {
    ms: number;
    move: string;
    played?: string[] | null;
  };
  type ReplayPlayer = {
    id: string;
    name: string;
    machine: boolean;
    bot?: "beginner" | "regular" | "expert" | (string & {}) | null;
    ghost: boolean;
    aided: boolean;
    moves: ReplayMove[];
  };
  type Report = {
    player: string;
    code?: string | null;
    name: string;
    by: string;
    at: number;
    note: string;
  };
  type Reported = {
    type: "reported";
    waiting: boolean;
    request_id?: number | string | null;
  };
  type Result = {
    code: string;
    variant: string;
    at: number;
    progress: number;
    ms: number;
    kind: "room" | "solo" | "quick" | "daily" | "practice" | "ghost" | "tournament" | (string & {});
    date: string | null;
    place: number;
    aided: boolean;
    won: boolean;
    rating: RatingChange | null;
    rivals: Rival[];
    undos?: number | null;
    field?: number | null;
    replay?: string | null;
  };
  type Retry = {
    request_id?: number | string | null;
    type: "retry";
    code: string;
    n: number;
  };
  type Rival = {
    id: string;
    name: string;
    machine: boolean;
    place: number;
    bot?: "beginner" | "regular" | "expert" | (string & {}) | null;
    ghost: boolean;
  };
  type Room = {
    kind: "room" | "solo" | "quick" | "daily" | "practice" | "ghost" | "tournament" | (string & {});
    seats: number;
    time_limit_ms?: number | null;
    undo: boolean;
    hints: boolean;
    sealed: boolean;
    listed: boolean;
    rated: boolean;
    seed_chosen: boolean;
    difficulty?: "easy" | "medium" | "hard" | (string & {}) | null;
    difficulty_chosen: boolean;
    date?: string | null;
    opens?: number | null;
    seed?: string | null;
    carries_on?: string | null;
    retried_at?: number | null;
    first_to?: number | null;
    first?: string | null;
    kept_for?: string | null;
    challenged?: string | null;
    tournament?: string | null;
    round?: number | null;
  };
  type RoundReport = {
    number: number;
    variant: string;
    goal: number;
    start: number;
    deadline: number;
    players: number;
    playing: number;
    field: number;
    leaders: RoundRun[];
    cut: Cut | null;
    seed: string | null;
  };
  type RoundRun = {
    id: string;
    name: string;
    machine: boolean;
    place: number | null;
    progress: number;
    ms: number;
    through: boolean;
    points: number;
    code: string | null;
  };
  type RunOffered = {
    type: "run_offered";
    code: string;
    variant: string;
    player: Player;
    recorded_at: number;
    time_limit_ms: number;
    undo: boolean;
    seed_chosen: boolean;
    request_id?: number | string | null;
  };
  type Scouting = {
    variant: string;
    at: number;
    open: boolean;
    played: number;
    wins: CleanWin[];
  };
  type SeatProgress = {
    id: string;
    progress: number;
    ms?: number | null;
    best?: number | null;
    best_ms?: number | null;
    status?: "playing" | "won" | "done" | (string & {}) | null;
    connected?: boolean | null;
    through?: "won" | "done" | "gone" | "idle" | "time" | "beaten" | (string & {}) | null;
    through_ms?: number | null;
    gone_at?: number | null;
    idle_at?: number | null;
    left?: boolean | null;
    shape?: number[] | null;
    board?: TriPeaksView | YukonView | PilesView | UnknownView | null;
  };
  type SeatState = {
    id: string;
    progress: number;
    ms?: number | null;
    best?: number | null;
    best_ms?: number | null;
    status?: "playing" | "won" | "done" | (string & {}) | null;
    connected?: boolean | null;
    through?: "won" | "done" | "gone" | "idle" | "time" | "beaten" | (string & {}) | null;
    through_ms?: number | null;
    gone_at?: number | null;
    idle_at?: number | null;
    left?: boolean | null;
    shape?: number[] | null;
    board?: TriPeaksView | YukonView | PilesView | UnknownView | null;
    name: string;
    ready: boolean;
    bot?: "beginner" | "regular" | "expert" | (string & {}) | null;
    ghost: boolean;
    recorded?: boolean | null;
    recorded_at?: number | null;
    machine: boolean;
    played_on?: boolean | null;
    rating?: Rating | null;
    timeline?: [number, number][] | null;
  };
  type ShowLink = {
    request_id?: number | string | null;
    type: "show_link";
  };
  type ShowPushKey = {
    request_id?: number | string | null;
    type: "show_push_key";
  };
  type ShowRelation = {
    request_id?: number | string | null;
    type: "show_relation";
    player: string;
  };
  type SignOut = {
    request_id?: number | string | null;
    type: "sign_out";
    id: string;
  };
  type SignedIn = {
    type: "signed_in";
    player: Player;
    token: string;
    request_id?: number | string | null;
  };
  type SignedInDevice = {
    id: string;
    name: string;
    since: number;
    seen: number;
    by: "first" | "link" | "passkey" | (string & {});
    current: boolean;
  };
  type Site = {
    type: "site";
    name: string;
    contact?: string | null;
    notice?: string | null;
    stop_at?: number | null;
    request_id?: number | string | null;
  };
  type Snapshot = {
    type: "snapshot";
    code: string;
    variant: string;
    seq: number;
    phase: "lobby" | "countdown" | "racing" | "finished" | (string & {});
    commitment: string;
    players: SeatState[];
    you?: You | null;
    role: "player" | "spectator" | (string & {});
    room: Room;
    goal: number;
    host?: string | null;
    now: number;
    start?: number | null;
    deadline?: number | null;
    outage?: Outage | null;
    postponed?: boolean | null;
    watchers: number;
    rematch?: string | null;
    ending?: "decided" | "time" | "through" | (string & {}) | null;
    match?: Match | null;
    pending?: boolean | null;
    request_id?: number | string | null;
  };
  type Standing = {
    id: string;
    name: string;
    place: number;
    progress: number;
    ms: number;
    won: boolean;
    moves: number;
    undos: number;
    aided: boolean;
    bot?: "beginner" | "regular" | "expert" | (string & {}) | null;
    ghost: boolean;
    rating?: RatingChange | null;
    machine: boolean;
    marked: boolean;
  };
  type Start = {
    request_id?: number | string | null;
    type: "start";
  };
  type Statistics = {
    played: number;
    share_cleared: number;
    average_ms: number | null;
    moves_a_minute: number | null;
  };
  type Stay = {
    request_id?: number | string | null;
    type: "stay";
  };
  type Step = {
    move: string;
    change: Change;
    progress: number;
    ms?: number | null;
  };
  type SubscribePush = {
    request_id?: number | string | null;
    type: "subscribe_push";
    endpoint: string;
    p256dh: string;
    auth: string;
    language?: string;
    time_zone?: string;
    hour?: number | null;
  };
  type Today = {
    date: string;
    next_daily: number;
    leaders: Leader[];
    featured: string;
    live: LiveRace | null;
    replays: string[];
    tournament: TournamentHeading | null;
    you?: OwnDay | null;
  };
  type Tournament = {
    code: string;
    name: string;
    phase: "waiting" | "round" | "break" | "finished" | (string & {});
    round: number;
    total: number;
    takes_entries: boolean;
    host: Player | null;
    options: TournamentOptions;
    now: number;
    standings: Entrant[];
    current: RoundReport | null;
    next_at: number | null;
    next_variant: string | null;
    outage?: Outage | null;
    held: boolean;
    postponed: boolean;
    risers: Entrant[];
    fallers: Entrant[];
    newest: Player[];
    namesakes: Player[];
    type: "tournament";
    you?: OwnEntry | null;
    entered: boolean;
    barred?: Problem | null;
    request_id?: number | string | null;
  };
  type TournamentBoards = {
    type: "tournament_boards";
    code: string;
    round: number;
    at: number;
    boards: OpenBoard[];
    request_id?: number | string | null;
  };
  type TournamentHeading = {
    code: string;
    name: string;
    phase: "waiting" | "round" | "break" | "finished" | (string & {});
    round: number;
    total: number;
    takes_entries: boolean;
    host: Player | null;
    options: TournamentOptions;
  };
  type TournamentOptions = {
    format: "points" | "knockout" | (string & {});
    variants: string[];
    rounds: number;
    time_limit_ms: number | null;
    break_ms: number;
    undo: boolean;
    starts_at: number | null;
    listed: boolean;
    open_boards: boolean;
    board_delay_ms: number;
    club: string | null;
    people_only: boolean;
  };
  type TournamentRecord = {
    code: string;
    name: string;
    at: number;
    phase: "waiting" | "round" | "break" | "finished" | (string & {});
    format: "points" | "knockout" | (string & {});
    total: number;
    hosted: boolean;
    place: number | null;
    points: number;
  };
  type TournamentRecords = {
    total: number;
    offset: number;
    tournaments: TournamentRecord[];
  };
  type TournamentTable = {
    code: string;
    name: string;
    phase: "waiting" | "round" | "break" | "finished" | (string & {});
    round: number;
    total: number;
    takes_entries: boolean;
    host: Player | null;
    options: TournamentOptions;
    now: number;
    standings: Entrant[];
    current: RoundReport | null;
    next_at: number | null;
    next_variant: string | null;
    outage?: Outage | null;
    held: boolean;
    postponed: boolean;
    risers: Entrant[];
    fallers: Entrant[];
    newest: Player[];
    namesakes: Player[];
    offset: number;
    me: Entrant | null;
  };
  type Tournaments = {
    now: number;
    next: TournamentHeading | null;
    tournaments: TournamentHeading[];
  };
  type Track = {
    id: string;
    steps: Step[];
  };
  type TriPeaksView = {
    kind: "tripeaks";
    slots: (string | null)[];
    waste: string;
    stock: number;
  };
  type Unblock = {
    request_id?: number | string | null;
    type: "unblock";
    player: string;
  };
  type UndoAction = {
    request_id?: number | string | null;
    type: "undo_action";
    id: number;
  };
  type Unfinished = {
    type: "unfinished";
    games: UnfinishedGame[];
    waiting?: WaitingRun[];
    tournaments?: TournamentHeading[];
    request_id?: number | string | null;
  };
  type UnfinishedGame = {
    code: string;
    variant: string;
    kind: "room" | "solo" | "quick" | "daily" | "practice" | "ghost" | "tournament" | (string & {});
    phase: "lobby" | "countdown" | "racing" | "finished" | (string & {});
    progress: number;
    deadline: number | null;
    at: number;
    date?: string | null;
    challenged?: string | null;
  };
  type Unfollow = {
    request_id?: number | string | null;
    type: "unfollow";
  };
  type UnknownView = {
    kind: string;
  };
  type UnsubscribePush = {
    request_id?: number | string | null;
    type: "unsubscribe_push";
  };
  type Usage = {
    days: UsageDay[];
    memory: number;
    max_memory: number | null;
    growth: number | null;
    backups: BackupState;
  };
  type UsageDay = {
    date: string;
    players: number;
    new: number;
    returning: number;
    races: Record<string, Record<string, number>>;
    quick_matches: number;
    met_person: number;
    met_live: number;
    memory: number | null;
  };
  type UsePasskey = {
    request_id?: number | string | null;
    type: "use_passkey";
    credential: string;
    device: string;
  };
  type WaitingRun = {
    code: string;
    variant: string;
    kind: "room" | "solo" | "quick" | "daily" | "practice" | "ghost" | "tournament" | (string & {});
    progress: number;
    ms: number;
    at: number;
    expires: number;
  };
  type Watch = {
    request_id?: number | string | null;
    type: "watch";
    code: string;
    latest?: boolean | null;
  };
  type Watchers = {
    type: "watchers";
    count: number;
    request_id?: number | string | null;
  };
  type Welcome = {
    type: "welcome";
    player: Player;
    token: string;
    now: number;
    games: Game[];
    messages_per_second: number;
    message_burst: number;
    shown_as?: string | null;
    name_held: boolean;
    banned: boolean;
    moderator: boolean;
    new_guest: boolean;
    site?: Site;
    expires?: number | null;
    request_id?: number | string | null;
  };
  type Winners = {
    period: "daily" | "weekly" | "monthly" | (string & {});
    date: string;
    players: Player[];
    progress: number;
    ms: number;
  };
  type You = {
    n: number;
    board: TriPeaksView | YukonView | PilesView | UnknownView;
    legal: string[];
    also: ("undo" | "redo" | "collect" | (string & {}))[];
    solved: boolean;
    stuck: boolean;
    aided: boolean;
    undos: number;
    seed?: string | null;
  };
  type YukonView = {
    kind: "yukon";
    piles: PileView[];
    foundations: (string | null)[];
  };
  type Request = Hello | Rename | DeleteMe | ListCredentials | SignOut | ShowLink | ReplaceLink | BeginPasskey | AddPasskey | UsePasskey | RemovePasskey | ListUnfinished | ListMarks | AskReview | MakeReport | Block | Unblock | ListBlocks | OpenInbox | MarkRead | ListFriends | AddFriend | RemoveFriend | ShowRelation | AllowChallenges | Challenge | Decline | Look | ShowPushKey | SubscribePush | UnsubscribePush | ListCases | ListActions | OpenDossier | Moderate | UndoAction | Ping | Create | Configure | AddBot | Remove | Join | Watch | Leave | Queue | AcceptBot | GoFirst | Daily | Ghost | Ready | Start | Move | Done | Stay | Hint | React | Rematch | CarryOn | Assess | Analyse | Retry | Follow | Unfollow | CreateClub | JoinClub | OpenClub | ConfigureClub | RemoveMember | LeaveClub | DeleteClub | ListClubs | CreateTournament | Enter | EndRound | Hold | Finish;
  type Reply = Welcome | Site | Credentials | PrivateLink | PasskeyOptions | SignedIn | Pong | Snapshot | Moved | Progress | Finished | Left | RematchOffered | RematchWithdrawn | Watchers | Reacted | Queued | BotOffered | GoFirstOffered | RunOffered | Hinted | Assessed | Analysing | Analysed | Followed | Unfinished | Marks | Reported | Blocks | Inbox | Friends | Relation | PushKey | Cases | Dossier | Actions | Club | Clubs | Tournament | TournamentBoards | Deleted | Ok | Error;
  type ReplayFile = Replay;
  type HttpBody = Entry | Around | Leaderboard | LadderEntry | Ladder | Racer | LiveRace | Live | Games | Queues | Rival | Outcome | Placing | Result | Statistics | GameRecord | HeadToHead | GhostTry | Mistake | Profile | UnfinishedGame | WaitingRun | Membership | Leader | DailyPlace | OwnDay | Today | Export | Member | Winners | ClubPage | GhostRun | Track | Frames | UsageDay | BackupState | Usage | TournamentTable | Tournaments | TournamentRecords;
}
