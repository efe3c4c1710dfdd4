/** What each route of the HTTP API answers. The first pattern that fits a path is its route. */
declare namespace Api {
  type Query = "" | `?${string}`;

  type Routes = [
    ["me", Wire.Export],
    ["today", Wire.Today],
    ["live", Wire.Live],
    ["queues", Wire.Queues],
    [`usage${Query}`, Wire.Usage],
    [`ladder/${string}`, Wire.Ladder],
    [`players/${string}/tournaments${Query}`, Wire.TournamentRecords],
    [`players/${string}`, Wire.Profile],
    [`replays/${string}/frames`, Wire.Frames],
    [`replays/${string}`, Wire.Replay],
    [`ghosts/${string}`, Wire.GhostRun],
    [`clubs/${string}` | `invites/${string}`, Wire.ClubPage],
    [`tournaments${Query}`, Wire.Tournaments],
    [`tournaments/${string}`, Wire.TournamentTable],
  ];

  type Path = Routes[number][0];

  type Body<P, Left = Routes> = Left extends [[infer Pattern, infer Answer], ...infer Rest]
    ? P extends Pattern
      ? Answer
      : Body<P, Rest>
    : never;
}
