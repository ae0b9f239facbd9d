// The shapes of the API, for the type checker alone. No page loads this file: use `@import` in a comment.
// scripts/schema.mjs makes it from the server's OpenAPI text, so do not edit it.

/** @typedef {{game: Game, race?: undefined} | {race: Race, game?: undefined}} Accepted */
/**
 * @typedef {{lesson: string | null, name: string, technique: Technique} & {has_exercises: boolean, reason: "hint" |
 *   "mistake" | "wait" | "missed" | "due" | "hardest" | "new"}} Advice
 */
/** @typedef {{candidates?: Array<Candidate>, cells?: CellSet}} Answer */
/** @typedef {{hint?: Step, outcome: Outcome, reason?: Reason} & {game: Game, version?: number}} Applied */
/** @typedef {{complete: boolean, trials: Array<Array<number>>}} Backtracking */
/** @typedef {{commands: Array<Command>}} Batch */
/** @typedef {{game: Game, version?: number} & {results: Array<Verdict>}} BatchApplied */
/** @typedef {{cells: CellSet, rule: number}} Breach */
/** @typedef {{first: string, last: string, variants: Array<DailyPuzzle>}} Calendar */
/** @typedef {{cell: Cell, digit: Digit}} Candidate */
/** @typedef {number} CandidateMarkers */
/** @typedef {number} Cell */
/** @typedef {Array<number>} CellSet */
/** @typedef {{after: Square, before: Square, cell: Cell}} Change */
/** @typedef {{id: string, title: string}} Chapter */
/** @typedef {{merge?: boolean}} Claim */
/** @typedef {{advice: Advice | null, complete: boolean, techniques: Array<Skill>}} Coach */
/** @typedef {string} Colour */
/**
 * @typedef {{cells: CellSet, elapsed_ms?: number, expected_version?: number, id?: CommandId, type: "select",
 *   on?: undefined, as?: undefined, clean?: undefined, digit?: undefined, candidates?: undefined,
 *   marker?: undefined, position?: undefined, of?: undefined, expected_step?: undefined} | {elapsed_ms?: number,
 *   expected_version?: number, id?: CommandId, on?: boolean, type: "notes_mode", cells?: undefined, as?: undefined,
 *   clean?: undefined, digit?: undefined, candidates?: undefined, marker?: undefined, position?: undefined,
 *   of?: undefined, expected_step?: undefined} | {as?: Layer, cells?: CellSet, clean?: boolean, digit: Digit,
 *   elapsed_ms?: number, expected_version?: number, id?: CommandId, on?: boolean, type: "enter",
 *   candidates?: undefined, marker?: undefined, position?: undefined, of?: undefined, expected_step?: undefined} |
 *   {cells?: CellSet, elapsed_ms?: number, expected_version?: number, id?: CommandId, type: "erase", on?: undefined,
 *   as?: undefined, clean?: undefined, digit?: undefined, candidates?: undefined, marker?: undefined,
 *   position?: undefined, of?: undefined, expected_step?: undefined} | {cells?: CellSet, digit: Digit,
 *   elapsed_ms?: number, expected_version?: number, id?: CommandId, on?: boolean, type: "disqualify",
 *   as?: undefined, clean?: undefined, candidates?: undefined, marker?: undefined, position?: undefined,
 *   of?: undefined, expected_step?: undefined} | {candidates: Array<Candidate>, elapsed_ms?: number,
 *   expected_version?: number, id?: CommandId, type: "disqualify_candidates", cells?: undefined, on?: undefined,
 *   as?: undefined, clean?: undefined, digit?: undefined, marker?: undefined, position?: undefined, of?: undefined,
 *   expected_step?: undefined} | {cells?: CellSet, elapsed_ms?: number, expected_version?: number, id?: CommandId,
 *   marker: Marker, type: "mark", on?: undefined, as?: undefined, clean?: undefined, digit?: undefined,
 *   candidates?: undefined, position?: undefined, of?: undefined, expected_step?: undefined} | {cells?: CellSet,
 *   elapsed_ms?: number, expected_version?: number, id?: CommandId, marker: Marker, on?: boolean,
 *   type: "add_marker", as?: undefined, clean?: undefined, digit?: undefined, candidates?: undefined,
 *   position?: undefined, of?: undefined, expected_step?: undefined} | {cells?: CellSet, digit: Digit,
 *   elapsed_ms?: number, expected_version?: number, id?: CommandId, marker: Marker, type: "mark_candidate",
 *   on?: undefined, as?: undefined, clean?: undefined, candidates?: undefined, position?: undefined, of?: undefined,
 *   expected_step?: undefined} | {elapsed_ms?: number, expected_version?: number, id?: CommandId,
 *   type: "clear_markers", cells?: undefined, on?: undefined, as?: undefined, clean?: undefined, digit?: undefined,
 *   candidates?: undefined, marker?: undefined, position?: undefined, of?: undefined, expected_step?: undefined} |
 *   {elapsed_ms?: number, expected_version?: number, id?: CommandId, type: "fill_notes", cells?: undefined,
 *   on?: undefined, as?: undefined, clean?: undefined, digit?: undefined, candidates?: undefined,
 *   marker?: undefined, position?: undefined, of?: undefined, expected_step?: undefined} | {elapsed_ms?: number,
 *   expected_version?: number, id?: CommandId, type: "restart", cells?: undefined, on?: undefined, as?: undefined,
 *   clean?: undefined, digit?: undefined, candidates?: undefined, marker?: undefined, position?: undefined,
 *   of?: undefined, expected_step?: undefined} | {elapsed_ms?: number, expected_version?: number, id?: CommandId,
 *   position: Position, type: "set_position", cells?: undefined, on?: undefined, as?: undefined, clean?: undefined,
 *   digit?: undefined, candidates?: undefined, marker?: undefined, of?: undefined, expected_step?: undefined} |
 *   {elapsed_ms?: number, expected_version?: number, id?: CommandId, of?: CommandId, type: "undo",
 *   cells?: undefined, on?: undefined, as?: undefined, clean?: undefined, digit?: undefined, candidates?: undefined,
 *   marker?: undefined, position?: undefined, expected_step?: undefined} | {elapsed_ms?: number,
 *   expected_version?: number, id?: CommandId, of?: CommandId, type: "redo", cells?: undefined, on?: undefined,
 *   as?: undefined, clean?: undefined, digit?: undefined, candidates?: undefined, marker?: undefined,
 *   position?: undefined, expected_step?: undefined} | {elapsed_ms?: number, expected_version?: number,
 *   id?: CommandId, type: "rewind", cells?: undefined, on?: undefined, as?: undefined, clean?: undefined,
 *   digit?: undefined, candidates?: undefined, marker?: undefined, position?: undefined, of?: undefined,
 *   expected_step?: undefined} | {elapsed_ms?: number, expected_version?: number, id?: CommandId, type: "pause",
 *   cells?: undefined, on?: undefined, as?: undefined, clean?: undefined, digit?: undefined, candidates?: undefined,
 *   marker?: undefined, position?: undefined, of?: undefined, expected_step?: undefined} | {elapsed_ms?: number,
 *   expected_version?: number, id?: CommandId, type: "resume", cells?: undefined, on?: undefined, as?: undefined,
 *   clean?: undefined, digit?: undefined, candidates?: undefined, marker?: undefined, position?: undefined,
 *   of?: undefined, expected_step?: undefined} | {elapsed_ms?: number, expected_version?: number, id?: CommandId,
 *   type: "hint", cells?: undefined, on?: undefined, as?: undefined, clean?: undefined, digit?: undefined,
 *   candidates?: undefined, marker?: undefined, position?: undefined, of?: undefined, expected_step?: undefined} |
 *   {elapsed_ms?: number, expected_step?: ExpectedStep, expected_version?: number, id?: CommandId,
 *   type: "take_hint", cells?: undefined, on?: undefined, as?: undefined, clean?: undefined, digit?: undefined,
 *   candidates?: undefined, marker?: undefined, position?: undefined, of?: undefined} | {elapsed_ms?: number,
 *   expected_version?: number, id?: CommandId, type: "finish_singles", cells?: undefined, on?: undefined,
 *   as?: undefined, clean?: undefined, digit?: undefined, candidates?: undefined, marker?: undefined,
 *   position?: undefined, of?: undefined, expected_step?: undefined}} Command
 */
/** @typedef {string} CommandId */
/** @typedef {{text: string}} Converted */
/** @typedef {{step: Step | null, version: number}} CountedHint */
/** @typedef {{mistakes: number, solved: number, started: number}} Counts */
/** @typedef {{chapters: Array<Chapter>, lessons: Array<Lesson>}} Course */
/** @typedef {{show_times?: boolean}} DailyChoice */
/** @typedef {{size: Size, variant: Variant} & {date: string, difficulty: Difficulty}} DailyPuzzle */
/** @typedef {{puzzles: Array<PlayedDaily>, show_times: boolean, streak: number}} DailyRecord */
/** @typedef {{difficulty: Difficulty, elapsed_ms: number | null, game: Id | null, solved: boolean}} DailyStats */
/**
 * @typedef {{size: Size, variant: Variant} & {difficulty: Difficulty, left_out: "shared" | "hints" |
 *   "not_comparable" | null, times: Array<DailyTime>, your_time_ms: number | null}} DailyTable
 */
/** @typedef {{name: string, place: number, time_ms: number, you: boolean}} DailyTime */
/** @typedef {{show_times: boolean, tables: Array<DailyTable>}} DailyTimes */
/** @typedef {string} Day */
/**
 * @typedef {{current: boolean, id: Id, kind: DeviceKind, label: string, last_seen: Time,
 *   read_only: boolean}} Device
 */
/** @typedef {"browser" | "key"} DeviceKind */
/** @typedef {{devices: Array<Device>}} Devices */
/** @typedef {"easy" | "medium" | "hard" | "diabolical"} Difficulty */
/**
 * @typedef {{mistakes: number, solved: number, started: number} & {best_ms: number | null, difficulty: Difficulty,
 *   median_ms: number | null, recent_ms: Array<number>}} DifficultyStats
 */
/** @typedef {number} Digit */
/** @typedef {number} DigitSet */
/** @typedef {"up_left" | "up" | "up_right" | "left" | "right" | "down_left" | "down" | "down_right"} Direction */
/**
 * @typedef {{angle?: number, fill?: Colour, height?: number, ink?: Colour, outline?: Colour,
 *   points: Array<Array<number>>, text?: string, type: "line" | "cage" | "rectangle" | "circle" | "text",
 *   width?: number}} Drawing
 */
/**
 * @typedef {{at: Time, changes: Array<Change>, command: Record<string, any>, elapsed_ms: number,
 *   hints_used: number, mistakes: number, name: string | null, player: Id | null, seat: Seat, status: Status,
 *   version: number}} Entry
 */
/**
 * @typedef {{candidates: Array<DigitSet>, givens: Grid, needs_candidates: boolean, rules: Rules, step: Step,
 *   values: Grid}} Example
 */
/**
 * @typedef {{lesson: string | null, name: string, technique: Technique} & {candidates: Array<DigitSet>,
 *   givens: Grid, goal: "place" | "eliminate", id: Id, misses: number, needs_candidates: boolean, own: boolean,
 *   status: ExerciseStatus, step: Step | null, takes_pattern: boolean, task: string, values: Grid}} Exercise
 */
/** @typedef {"open" | "right" | "revealed"} ExerciseStatus */
/** @typedef {{cells: CellSet, eliminate: Array<Candidate>, place: Array<Candidate>}} ExpectedStep */
/** @typedef {{difficulty: Difficulty, rating: Rating, steps: Array<Step>}} Explanation */
/**
 * @typedef {{coach: Coach, devices: Array<Device>, exported_at: Time, player: Me, server_version: string,
 *   show_times: boolean} & {complete: boolean, damaged: {games: Array<Id>, races: Array<Id>, result_count: number}} &
 *   {games: Array<ExportedGame>, races: Array<Race>, results: Array<Solve>}} Export
 */
/**
 * @typedef {{size: Size, variant: Variant} & {daily: string | null, difficulty: Difficulty | null, givens: Grid,
 *   id: Id, level: Level | null, players: Array<{id: Id, name: string, role: Role, seat: Seat}>, race: Id | null,
 *   rating: Rating | null, role: Role, rules: Rules, started_at: Time} & {complete: boolean, elapsed_ms: number,
 *   hints_used: number, mistakes: number, position: Position, solved_at: Time | null, status: Status} &
 *   {log: Array<Entry>}} ExportedGame
 */
/**
 * @typedef {{broken?: Array<Breach>, candidate_markers?: Array<CandidateMarkers>, candidates: Array<DigitSet>,
 *   conflicts: CellSet, corner: Array<DigitSet>, counts_mistakes: boolean, elapsed_ms: number, givens: Grid,
 *   gives_hints: boolean, hinted_by?: Seat, hints_used: number, markers: Array<Marker>, mistakes: number,
 *   notes: Array<DigitSet>, pause_id: CommandId | null, racing: boolean, rules: Rules,
 *   second_markers?: Array<Marker>, shared: boolean, status: Status, struck: Array<DigitSet>, values: Grid,
 *   version: number, written_by: Array<Array<number>> | null, wrong: CellSet} & {size: Size, variant: Variant} &
 *   {daily: string | null, difficulty: Difficulty | null, id: Id, level: Level | null, players: Array<Member>,
 *   race: Id | null, rating: Rating | null, warnings?: Array<string>} & {you: {can_redo: boolean, can_undo: boolean,
 *   next_redo: CommandId | null, next_undo: CommandId | null, notes_mode: boolean, selection: CellSet} & {id: Id,
 *   role: Role, seat: Seat}}} Game
 */
/** @typedef {{steps: Array<Step>, total: number, version: number}} GameSteps */
/**
 * @typedef {{size: Size, variant: Variant} & {daily: string | null, damaged: boolean, difficulty: Difficulty |
 *   null, elapsed_ms: number, givens: Grid, hints_used: number, id: Id, level: Level | null, mistakes: number,
 *   race: Id | null, rating: Rating | null, role: Role, shared: boolean, solved_at: Time | null, started_at: Time,
 *   status: Status, updated_at: Time, values: Grid}} GameSummary
 */
/** @typedef {{games: Array<GameSummary>, next_cursor: string | null}} Games */
/**
 * @typedef {{size: Size, variant: Variant} & {rules: Rules} & {difficulty: Difficulty, givens: Grid, level: Level |
 *   null, rating: Rating}} Generated
 */
/** @typedef {string} Grid */
/** @typedef {{redo: Array<Move>, redo_count: number, undo: Array<Move>, undo_count: number}} History */
/** @typedef {{index: number, kind: HouseKind}} House */
/** @typedef {"row" | "column" | "box"} HouseKind */
/** @typedef {string} Id */
/** @typedef {{code: Id, role: Role, url: string}} Invite */
/**
 * @typedef {{difficulty: Difficulty | null, host: string, host_can_replay: boolean, kind: string, role: string,
 *   size: Size, status: RaceStatus | null, variant: Variant, withdrawn: boolean}} InvitePreview
 */
/** @typedef {{invites: Array<Invite>}} Invites */
/** @typedef {{cells: CellSet, exercise: Exercise, text: string, verdict: "right" | "near" | "wrong"}} Judged */
/** @typedef {{id: Id, token: Token}} Key */
/** @typedef {{size: Size, variant: Variant} & {difficulties: Array<DifficultyStats>, unrated: Counts}} KindStats */
/** @typedef {{kinds: Array<Offer>}} Kinds */
/** @typedef {"value" | "note" | "corner"} Layer */
/**
 * @typedef {{chapter: string, example: Example, id: string, idea: Array<string>, summary: string,
 *   techniques: Array<Taught>, tip: string, title: string, variant: Variant | null}} Lesson
 */
/** @typedef {number} Level */
/** @typedef {{from: Candidate, strong: boolean, to: Candidate}} Link */
/** @typedef {{entries: Array<Entry>}} Log */
/** @typedef {{cell: Cell, digit: Digit, role: MarkRole}} Mark */
/** @typedef {"pattern" | "on" | "off"} MarkRole */
/** @typedef {number} Marker */
/** @typedef {{id: Id, name: string, settings: Record<string, any>}} Me */
/** @typedef {{id: Id, name: string, role: Role, seat: Seat, selection: CellSet}} Member */
/** @typedef {{reason: string, values: Record<string, any>}} Message */
/**
 * @typedef {{lesson: string | null, name: string, technique: Technique} & {kind: "hint" | "mistake" | "wait",
 *   version: number}} Moment
 */
/**
 * @typedef {{aim: CellSet, changes: Array<Change>, id: CommandId | null, replaced: Array<Array<number>>,
 *   version: number}} Move
 */
/** @typedef {string} Name */
/** @typedef {{givens: Grid, name?: string, position?: Position, rules?: Rules}} NamedGrid */
/** @typedef {{lesson: string | null, name: string, technique: Technique} & {helped: boolean, steps: number}} Needed */
/** @typedef {{label: Name, read_only?: boolean}} NewDevice */
/** @typedef {{own?: boolean, technique?: Technique}} NewExercise */
/**
 * @typedef {{allow_ambiguous?: boolean, daily?: Day, daily_variant?: Day, difficulty?: Difficulty,
 *   elapsed_ms?: number, id?: string, level?: Level, position?: Position, puzzle?: string, size?: Size,
 *   technique?: Technique, variant?: Variant}} NewGame
 */
/** @typedef {{role: "player" | "spectator"}} NewInvite */
/** @typedef {{invite?: string, name?: Name}} NewPlayer */
/**
 * @typedef {{difficulty?: Difficulty, level?: Level, seed?: number, size?: Size, technique?: Technique,
 *   variant?: Variant}} NewPuzzle
 */
/**
 * @typedef {{difficulty?: Difficulty, id?: string, level?: Level, puzzle?: string, racing?: boolean, size?: Size,
 *   variant?: Variant}} NewRace
 */
/** @typedef {{size: Size, variant: Variant} & {difficulties: Array<Difficulty>}} Offer */
/** @typedef {"applied" | "ignored" | "duplicate"} Outcome */
/** @typedef {{code: PairingCode, expires_at: Time, url: string}} Pairing */
/** @typedef {string} PairingCode */
/** @typedef {{claimed: boolean}} PairingState */
/**
 * @typedef {{anew?: boolean, candidates: Array<number>, cells: CellSet, links: Array<number>, text: string,
 *   turned?: Array<number>}} Part
 */
/**
 * @typedef {{size: Size, variant: Variant} & {date: string, difficulty: Difficulty} & {elapsed_ms: number | null,
 *   game: Id | null, solved: boolean}} PlayedDaily
 */
/** @typedef {{id: Id, name: string}} Player */
/** @typedef {{name?: Name, settings?: Record<string, any>}} PlayerChange */
/** @typedef {{corner?: Array<DigitSet>, notes?: Array<DigitSet>, struck?: Array<DigitSet>, values: Grid}} Position */
/**
 * @typedef {{reason: string, values: Record<string, any>} & {code: string, conflicts?: CellSet, detail: string,
 *   index?: number, status: number, title: string}} Problem
 */
/** @typedef {{puzzle: string}} PuzzleFile */
/** @typedef {{position?: Position, puzzle: string}} PuzzlePosition */
/** @typedef {{puzzle: string}} PuzzleText */
/** @typedef {{path: string, size: number}} Qr */
/** @typedef {{text: string}} QrText */
/**
 * @typedef {{size: Size, variant: Variant} & {blanks: number | null, difficulty: Difficulty | null,
 *   finished_at: Time | null, game: Id | null, host: Player, host_can_replay: boolean, id: Id, invite: {code: Id,
 *   short_code: Id | null, url: string, withdrawn: boolean}, left: Array<Racer>, level: Level | null,
 *   penalty_ms: number, racers: Array<Racer>, rematch: Rematch | null, replay_games: Record<string, any>,
 *   started_at: Time | null, status: RaceStatus}} Race
 */
/** @typedef {"waiting" | "running" | "finished"} RaceStatus */
/**
 * @typedef {{size: Size, variant: Variant} & {created_at: Time, difficulty: Difficulty | null, finished_at: Time |
 *   null, hosting: boolean, id: Id, racer_count?: number, status: RaceStatus}} RaceSummary
 */
/**
 * @typedef {{filled: number, id: Id, label: string, mistakes: number, name: string, place: number | null,
 *   time_ms: number | null}} Racer
 */
/** @typedef {{name: Name | null}} RacerChange */
/** @typedef {{next_cursor?: string, races: Array<RaceSummary>}} Races */
/** @typedef {{difficulty: Difficulty, level: Level | null, rating: Rating, technique: Technique}} Rated */
/** @typedef {number} Rating */
/**
 * @typedef {{format: string, puzzles: Array<NamedGrid>, reasons?: Array<Message>,
 *   warnings: Array<string>}} Reading
 */
/**
 * @typedef {"solved" | "not_allowed" | "no_selection" | "given" | "filled" | "nothing_to_undo" |
 *   "nothing_to_redo" | "not_next" | "no_change" | "superseded" | "more_than_singles"} Reason
 */
/** @typedef {{code: Id, id: Id, status: RaceStatus}} Rematch */
/**
 * @typedef {{advice: Advice | null, best_ms: number | null, elapsed_ms: number | null, moments: Array<Moment>,
 *   techniques: Array<Needed>, timed: boolean}} Report
 */
/** @typedef {{step: Step | null}} Review */
/** @typedef {"spectator" | "player" | "owner"} Role */
/**
 * @typedef {{type: "rising_diagonal", cells?: undefined, cell?: undefined, digits?: undefined, twins?: undefined,
 *   value?: undefined, sum?: undefined, bulb?: undefined, lines?: undefined, gap?: undefined,
 *   direction?: undefined} | {type: "falling_diagonal", cells?: undefined, cell?: undefined, digits?: undefined,
 *   twins?: undefined, value?: undefined, sum?: undefined, bulb?: undefined, lines?: undefined, gap?: undefined,
 *   direction?: undefined} | {type: "disjoint_groups", cells?: undefined, cell?: undefined, digits?: undefined,
 *   twins?: undefined, value?: undefined, sum?: undefined, bulb?: undefined, lines?: undefined, gap?: undefined,
 *   direction?: undefined} | {cells: CellSet, type: "extra_region", cell?: undefined, digits?: undefined,
 *   twins?: undefined, value?: undefined, sum?: undefined, bulb?: undefined, lines?: undefined, gap?: undefined,
 *   direction?: undefined} | {type: "anti_knight", cells?: undefined, cell?: undefined, digits?: undefined,
 *   twins?: undefined, value?: undefined, sum?: undefined, bulb?: undefined, lines?: undefined, gap?: undefined,
 *   direction?: undefined} | {type: "anti_king", cells?: undefined, cell?: undefined, digits?: undefined,
 *   twins?: undefined, value?: undefined, sum?: undefined, bulb?: undefined, lines?: undefined, gap?: undefined,
 *   direction?: undefined} | {cell: Cell, type: "odd", cells?: undefined, digits?: undefined, twins?: undefined,
 *   value?: undefined, sum?: undefined, bulb?: undefined, lines?: undefined, gap?: undefined,
 *   direction?: undefined} | {cell: Cell, type: "even", cells?: undefined, digits?: undefined, twins?: undefined,
 *   value?: undefined, sum?: undefined, bulb?: undefined, lines?: undefined, gap?: undefined,
 *   direction?: undefined} | {cell: Cell, digits: DigitSet, type: "candidates", cells?: undefined,
 *   twins?: undefined, value?: undefined, sum?: undefined, bulb?: undefined, lines?: undefined, gap?: undefined,
 *   direction?: undefined} | {cell: Cell, type: "maximum", cells?: undefined, digits?: undefined, twins?: undefined,
 *   value?: undefined, sum?: undefined, bulb?: undefined, lines?: undefined, gap?: undefined,
 *   direction?: undefined} | {cell: Cell, type: "minimum", cells?: undefined, digits?: undefined, twins?: undefined,
 *   value?: undefined, sum?: undefined, bulb?: undefined, lines?: undefined, gap?: undefined,
 *   direction?: undefined} | {cells: Array<Cell>, twins: Array<Cell>, type: "clone", cell?: undefined,
 *   digits?: undefined, value?: undefined, sum?: undefined, bulb?: undefined, lines?: undefined, gap?: undefined,
 *   direction?: undefined} | {cells: CellSet, digits: Array<Digit>, type: "quadruple", cell?: undefined,
 *   twins?: undefined, value?: undefined, sum?: undefined, bulb?: undefined, lines?: undefined, gap?: undefined,
 *   direction?: undefined} | {cells: Array<Cell>, type: "difference", value: number, cell?: undefined,
 *   digits?: undefined, twins?: undefined, sum?: undefined, bulb?: undefined, lines?: undefined, gap?: undefined,
 *   direction?: undefined} | {cells: Array<Cell>, type: "ratio", value: number, cell?: undefined,
 *   digits?: undefined, twins?: undefined, sum?: undefined, bulb?: undefined, lines?: undefined, gap?: undefined,
 *   direction?: undefined} | {cells: Array<Cell>, type: "xv", value: number, cell?: undefined, digits?: undefined,
 *   twins?: undefined, sum?: undefined, bulb?: undefined, lines?: undefined, gap?: undefined,
 *   direction?: undefined} | {type: "nonconsecutive", cells?: undefined, cell?: undefined, digits?: undefined,
 *   twins?: undefined, value?: undefined, sum?: undefined, bulb?: undefined, lines?: undefined, gap?: undefined,
 *   direction?: undefined} | {type: "negative_ratio", cells?: undefined, cell?: undefined, digits?: undefined,
 *   twins?: undefined, value?: undefined, sum?: undefined, bulb?: undefined, lines?: undefined, gap?: undefined,
 *   direction?: undefined} | {type: "negative_xv", cells?: undefined, cell?: undefined, digits?: undefined,
 *   twins?: undefined, value?: undefined, sum?: undefined, bulb?: undefined, lines?: undefined, gap?: undefined,
 *   direction?: undefined} | {cells: CellSet, sum?: number, type: "cage", cell?: undefined, digits?: undefined,
 *   twins?: undefined, value?: undefined, bulb?: undefined, lines?: undefined, gap?: undefined,
 *   direction?: undefined} | {bulb: CellSet, lines: Array<Array<Cell>>, type: "arrow", cells?: undefined,
 *   cell?: undefined, digits?: undefined, twins?: undefined, value?: undefined, sum?: undefined, gap?: undefined,
 *   direction?: undefined} | {cells: Array<Cell>, type: "double_arrow", cell?: undefined, digits?: undefined,
 *   twins?: undefined, value?: undefined, sum?: undefined, bulb?: undefined, lines?: undefined, gap?: undefined,
 *   direction?: undefined} | {cells: Array<Cell>, type: "region_sum", cell?: undefined, digits?: undefined,
 *   twins?: undefined, value?: undefined, sum?: undefined, bulb?: undefined, lines?: undefined, gap?: undefined,
 *   direction?: undefined} | {cells: Array<Cell>, type: "zipper", cell?: undefined, digits?: undefined,
 *   twins?: undefined, value?: undefined, sum?: undefined, bulb?: undefined, lines?: undefined, gap?: undefined,
 *   direction?: undefined} | {cells: Array<Cell>, type: "thermometer", cell?: undefined, digits?: undefined,
 *   twins?: undefined, value?: undefined, sum?: undefined, bulb?: undefined, lines?: undefined, gap?: undefined,
 *   direction?: undefined} | {cells: Array<Cell>, type: "slow_thermometer", cell?: undefined, digits?: undefined,
 *   twins?: undefined, value?: undefined, sum?: undefined, bulb?: undefined, lines?: undefined, gap?: undefined,
 *   direction?: undefined} | {cells: Array<Cell>, type: "palindrome", cell?: undefined, digits?: undefined,
 *   twins?: undefined, value?: undefined, sum?: undefined, bulb?: undefined, lines?: undefined, gap?: undefined,
 *   direction?: undefined} | {cells: Array<Cell>, gap: number, type: "whisper", cell?: undefined,
 *   digits?: undefined, twins?: undefined, value?: undefined, sum?: undefined, bulb?: undefined, lines?: undefined,
 *   direction?: undefined} | {cells: Array<Cell>, type: "renban", cell?: undefined, digits?: undefined,
 *   twins?: undefined, value?: undefined, sum?: undefined, bulb?: undefined, lines?: undefined, gap?: undefined,
 *   direction?: undefined} | {cells: Array<Cell>, type: "nabner", cell?: undefined, digits?: undefined,
 *   twins?: undefined, value?: undefined, sum?: undefined, bulb?: undefined, lines?: undefined, gap?: undefined,
 *   direction?: undefined} | {cells: Array<Cell>, type: "between", cell?: undefined, digits?: undefined,
 *   twins?: undefined, value?: undefined, sum?: undefined, bulb?: undefined, lines?: undefined, gap?: undefined,
 *   direction?: undefined} | {cells: Array<Cell>, type: "lockout", cell?: undefined, digits?: undefined,
 *   twins?: undefined, value?: undefined, sum?: undefined, bulb?: undefined, lines?: undefined, gap?: undefined,
 *   direction?: undefined} | {cells: Array<Cell>, type: "entropic", cell?: undefined, digits?: undefined,
 *   twins?: undefined, value?: undefined, sum?: undefined, bulb?: undefined, lines?: undefined, gap?: undefined,
 *   direction?: undefined} | {cells: Array<Cell>, type: "modular", cell?: undefined, digits?: undefined,
 *   twins?: undefined, value?: undefined, sum?: undefined, bulb?: undefined, lines?: undefined, gap?: undefined,
 *   direction?: undefined} | {cell: Cell, direction: Direction, type: "little_killer", value?: number,
 *   cells?: undefined, digits?: undefined, twins?: undefined, sum?: undefined, bulb?: undefined, lines?: undefined,
 *   gap?: undefined} | {cell: Cell, direction: Direction, type: "sandwich", value?: number, cells?: undefined,
 *   digits?: undefined, twins?: undefined, sum?: undefined, bulb?: undefined, lines?: undefined, gap?: undefined} |
 *   {cell: Cell, direction: Direction, type: "x_sum", value?: number, cells?: undefined, digits?: undefined,
 *   twins?: undefined, sum?: undefined, bulb?: undefined, lines?: undefined, gap?: undefined} | {cell: Cell,
 *   direction: Direction, type: "skyscraper", value?: number, cells?: undefined, digits?: undefined,
 *   twins?: undefined, sum?: undefined, bulb?: undefined, lines?: undefined, gap?: undefined} | {cells: CellSet,
 *   type: "column_indexer", cell?: undefined, digits?: undefined, twins?: undefined, value?: undefined,
 *   sum?: undefined, bulb?: undefined, lines?: undefined, gap?: undefined, direction?: undefined} | {cells: CellSet,
 *   type: "row_indexer", cell?: undefined, digits?: undefined, twins?: undefined, value?: undefined,
 *   sum?: undefined, bulb?: undefined, lines?: undefined, gap?: undefined, direction?: undefined} | {cells: CellSet,
 *   type: "box_indexer", cell?: undefined, digits?: undefined, twins?: undefined, value?: undefined,
 *   sum?: undefined, bulb?: undefined, lines?: undefined, gap?: undefined, direction?: undefined}} Rule
 */
/**
 * @typedef {{author?: string, drawings?: Array<Drawing>, regions?: Array<CellSet>, reworded?: boolean,
 *   rule_in_words?: boolean, rules?: Array<Rule>, size: Size, text?: string, title?: string}} Rules
 */
/** @typedef {number} Seat */
/**
 * @typedef {{build: string, invite_only: boolean, languages: Array<string>, loopback_only: boolean,
 *   version: string}} Server
 */
/** @typedef {{merge?: boolean, token: Token}} SignIn */
/** @typedef {{player: Player}} SignedIn */
/** @typedef {number} Size */
/**
 * @typedef {{lesson: string | null, name: string, technique: Technique} & {alone: number, due: boolean,
 *   due_at: Time | null, exercises: {missed: number, right: number}, has_exercises: boolean, has_position: boolean,
 *   helped: number, hints: number, mistakes: number, waits: number}} Skill
 */
/**
 * @typedef {{size: Size, variant: Variant} & {daily: string | null, difficulty: Difficulty | null,
 *   elapsed_ms: number, game: Id | null, hints_by_technique: Record<string, any>, hints_used: number,
 *   mistakes: number, rating: Rating | null, shared: boolean, solved_at: Time, timed: boolean}} Solve
 */
/**
 * @typedef {{size: Size, variant: Variant} & {rules: Rules} & {conflicts: CellSet, givens: Grid, grid: string |
 *   null, has_own_solution?: boolean, solution: Grid | null, solutions: "none" | "one" | "many" | "unknown",
 *   suspects: CellSet, warnings?: Array<string>}} Solved
 */
/**
 * @typedef {{candidate_markers?: CandidateMarkers, corner: DigitSet, marker: Marker, notes: DigitSet,
 *   second_marker?: Marker, struck: DigitSet, value: number}} Square
 */
/**
 * @typedef {{difficulties: Array<DifficultyStats>, unrated: Counts} & {daily: Array<DailyStats>,
 *   daily_streak: number, kinds: Array<KindStats>}} Stats
 */
/** @typedef {"playing" | "paused" | "solved"} Status */
/**
 * @typedef {{areas?: Array<CellSet>, assumed?: Array<Candidate>, candidates: Array<Mark>, cells: CellSet,
 *   eliminate: Array<Candidate>, houses: Array<House>, lesson?: string, links: Array<Link>, look: string,
 *   name: string, parts: Array<Part>, place: Array<Candidate>, rating: Rating, rules?: Array<number>,
 *   technique: Technique, text: string, warning?: Warning}} Step
 */
/** @typedef {{steps: Array<Step>}} Steps */
/** @typedef {{has_exercises: boolean, has_puzzles: boolean, name: string, technique: Technique}} Taught */
/**
 * @typedef {"mistake" | "full_house" | "hidden_single" | "direct_pointing" | "direct_claiming" |
 *   "direct_hidden_pair" | "naked_single" | "direct_hidden_triple" | "pointing" | "claiming" | "naked_pair" |
 *   "x_wing" | "hidden_pair" | "naked_triple" | "swordfish" | "hidden_triple" | "skyscraper" | "two_string_kite" |
 *   "turbot_fish" | "finned_x_wing" | "empty_rectangle" | "xy_wing" | "xyz_wing" | "unique_rectangle" |
 *   "unique_loop" | "naked_quad" | "jellyfish" | "hidden_quad" | "wxyz_wing" | "bivalue_universal_grave" |
 *   "vwxyz_wing" | "aligned_pair_exclusion" | "uvwxyz_wing" | "x_chain" | "x_cycle" | "remote_pair" | "w_wing" |
 *   "xy_chain" | "xy_cycle" | "alternating_chain" | "continuous_loop" | "aligned_triple_exclusion" | "nishio" |
 *   "cell_forcing_chain" | "house_forcing_chain" | "dynamic_forcing_chain" | "search" | "common_peers" |
 *   "last_cell" | "partners" | "least_and_most" | "highs_and_lows" | "combinations" | "sum_range" | "exact_sum" |
 *   "required_digit" | "innies_and_outies" | "leftovers" | "crusts" | "clue_cases" | "finned_swordfish" |
 *   "finned_jellyfish" | "simple_colouring" | "hidden_rectangle" | "avoidable_rectangle" | "sue_de_coq" | "als_xz" |
 *   "als_xy_wing"} Technique
 */
/** @typedef {string} Time */
/** @typedef {string} Token */
/**
 * @typedef {"classic" | "killer" | "jigsaw" | "diagonal" | "windoku" | "anti_knight" | "odd_even" | "thermo" |
 *   "arrow" | "kropki" | "xv" | "whispers" | "renban" | "sandwich" | "other"} Variant
 */
/** @typedef {{hint?: Step, outcome: Outcome, reason?: Reason}} Verdict */
/** @typedef {{cells: CellSet, text: string}} Warning */
/** @typedef {{player: Player, token: Token}} Welcome */

export {};
