// The modules that the server makes of core/languages/*/client/. Made by `node scripts/words.mjs`: do not edit.

type Words<Name extends string> = (values: Record<Name, string | number | boolean>) => string;

declare module "*/words/language.js" {
  export const LANGUAGE: string;
}
declare module "*/words/account.js" {
  export const text: {
    pairing: string;
    scan: string;
    expiresIn: Words<"time">;
    expired: string;
    newCode: string;
    linked: string;
    done: string;
    pairTitle: string;
    pairDetail: string;
    pairWarning: string;
    pairMerge: string;
    pairAction: string;
    paired: string;
    badCode: { title: string; detail: string };
    signedOutTitle: string;
    recover: string;
    signInDetail: string;
    noKey: string;
    openKeyFile: string;
    noKeyInFile: Words<"name">;
    keyFileName: string;
    codeOrKey: string;
    signIn: string;
    signedIn: string;
    badKey: string;
    readOnlyKey: string;
    afresh: string;
    afreshDetail: Words<"moves">;
    mergeTitle: string;
    merge: string;
    mergeDetail: string;
    leaveBehind: string;
    leaveBehindDetail: string;
  };
}
declare module "*/words/advice.js" {
  export const text: {
    title: { practise: Words<"name">; learn: Words<"name"> };
    reasons: { hint: string; wait: string; mistake: string; missed: string; due: string; hardest: string; new: string };
  };
}
declare module "*/words/board.js" {
  export const text: {
    board: string;
    place: Words<"column" | "row">;
    empty: string;
    given: string;
    notes: Words<"count" | "digits">;
    corner: Words<"count" | "digits">;
    candidates: Words<"count" | "digits">;
    struck: Words<"digits">;
    coordinates: { across: Words<"number">; down: Words<"number"> };
    marker: Words<"colour">;
    conflict: string;
    wrong: string;
    lit: string;
    selectedBy: Words<"name">;
  };
}
declare module "*/words/caption.js" {
  export const text: {
    rules: string;
    noMistakes: string;
    mistakes: string;
    broken: Words<"others" | "rule">;
    brokenAt: Words<"cell">;
    repeats: Words<"digit">;
    addsUp: Words<"found" | "sum">;
    cannotReach: Words<"sum">;
    full: string;
    checking: string;
    waits: string;
    breaksSome: string;
    notTheSetters: string;
    cage: Words<"cells" | "sum">;
    noCombination: string;
    cageTitle: string;
    leftOut: string;
    sum: Words<"sum">;
    total: Words<"total">;
    entered: Words<"left" | "sum">;
    empty: Words<"cells">;
    nothing: string;
  };
}
declare module "*/words/cell-menu.js" {
  export const text: {
    label: Words<"count">;
    set: string;
    disqualify: string;
    plural: Words<"digit">;
  };
}
declare module "*/words/clues.js" {
  export const text: {
    way: { upLeft: string; up: string; upRight: string; left: string; here: string; right: string; downLeft: string; down: string; downRight: string };
    side: { upLeft: string; up: string; upRight: string; left: string; here: string; right: string; downLeft: string; down: string; downRight: string };
    with: Words<"column" | "row">;
    broken: Words<"clue">;
    more: Words<"count">;
    unknown: string;
    region: Words<"number">;
    extraRegion: Words<"number">;
    cage: Words<"cells" | "sum">;
    sumlessCage: Words<"cells">;
    candidates: Words<"count" | "digits">;
    clone: Words<"other">;
    quadruple: Words<"count" | "digits" | "side">;
    dots: { difference: Words<"value" | "way">; ratio: Words<"value" | "way">; xv: Words<"value" | "way"> };
    onLine: Words<"length" | "line" | "place" | "way">;
    endOfLine: Words<"length" | "line" | "place">;
    whisper: Words<"gap">;
    bulb: Words<"length" | "place">;
    shaft: Words<"way">;
    outside: Words<"clue" | "side" | "value">;
    drawn: Words<"figure">;
    drawnWithWords: Words<"figure" | "words">;
    drawnAt: Words<"drawing" | "side">;
    figures: { line: string; cage: string; rectangle: string; circle: string; text: string };
    names: { rising_diagonal: string; falling_diagonal: string; odd: string; even: string; maximum: string; minimum: string; column_indexer: string; row_indexer: string; box_indexer: string; arrow: string; double_arrow: string; region_sum: string; zipper: string; thermometer: string; slow_thermometer: string; palindrome: string; renban: string; nabner: string; between: string; lockout: string; entropic: string; modular: string; little_killer: string; sandwich: string; x_sum: string; skyscraper: string };
  };
}
declare module "*/words/code.js" {
  export const text: {
    title: string;
    label: string;
    help: string;
    go: string;
    wrongLength: string;
    lookAlike: string;
    otherScript: string;
    unknown: string;
    tooMany: string;
  };
}
declare module "*/words/colours.js" {
  export const text: {
    name: Words<"colour">;
    two: Words<"first" | "second">;
    coloured: Words<"colour" | "digit">;
    uncoloured: Words<"digit">;
    palette: string;
    targets: string;
    colours: string;
    cell: string;
    candidate: Words<"digit">;
    brush: string;
    help: string;
    brushHelp: string;
    notPencilled: Words<"digit" | "showsCandidates">;
  };
}
declare module "*/words/common.js" {
  export const text: {
    offline: string;
    signedOut: string;
    retry: string;
    close: string;
    cancel: string;
    difficulties: { easy: string; medium: string; hard: string; diabolical: string };
    unrated: string;
    level: Words<"level">;
    guest: string;
    sentence: Words<"clause">;
    cell: Words<"column" | "row">;
    justNow: string;
  };
}
declare module "*/words/company.js" {
  export const text: {
    label: string;
    watching: string;
    watchingPaused: string;
    hintOf: Words<"name">;
    dismiss: string;
    here: string;
    away: string;
    joined: Words<"name">;
    watchers: Words<"count">;
  };
}
declare module "*/words/controls.js" {
  export const text: {
    difficulty: string;
    copy: string;
    copyNamed: Words<"what">;
    copied: string;
    copyByHand: string;
    qr: string;
    yourName: string;
    loopbackOnly: string;
    localhost: string;
    useNetworkAddress: Words<"port">;
    play: string;
    pause: string;
    back: string;
    forward: string;
    speed: string;
    times: Words<"factor">;
  };
}
declare module "*/words/daily.js" {
  export const text: {
    title: string;
    puzzleOf: Words<"date">;
    calendar: string;
    earlier: string;
    later: string;
    toToday: string;
    firstWeekday: string;
    dayState: Words<"classic" | "day" | "variant">;
    variantState: Words<"variant">;
    keys: string;
    legend: { solved: string; begun: string; variant: string };
    variant: string;
    variantAt: Words<"difficulty">;
    play: string;
    resume: string;
    solvedIn: Words<"time">;
    streakRule: { today: string; past: string };
    times: { today: string; yesterday: string };
    columns: { place: string; name: string; time: string };
    you: string;
    namesake: Words<"number">;
    penalty: string;
    noTimes: string;
    visitor: string;
    hidden: Words<"time">;
    beyond: Words<"time">;
    leftOut: { shared: string; hints: string; not_comparable: string };
    fairness: string;
    fairnessDetail: { tries: string; clock: string };
    choice: { label: string; detail: string };
    joining: { title: string; detail: string; action: string };
    withdrawn: string;
    share: string;
    shareTitle: string;
    result: string;
    givesNothingAway: string;
    shared: { heading: Words<"date">; together: Words<"time">; mistakes: Words<"mistakes">; hints: Words<"hints"> };
  };
}
declare module "*/words/debrief.js" {
  export const text: {
    first: Words<"grade">;
    newBest: Words<"gain">;
    narrowBest: string;
    tied: string;
    behind: Words<"best" | "grade" | "loss">;
    untimed: Words<"best">;
    needed: string;
    hinted: string;
    allNeeded: string;
  };
}
declare module "*/words/door.js" {
  export const text: {
    title: string;
    detail: string;
    noCode: string;
    needed: string;
    neededAfresh: string;
    spent: string;
    perhapsRemoved: string;
    invited: string;
    whatHappens: string;
    accept: string;
    alreadyIn: string;
    withdrawn: { title: string; detail: string };
    badLink: { title: string; detail: string };
  };
}
declare module "*/words/ending.js" {
  export const text: {
    solved: string;
    solvedTogether: string;
    hints: string;
    hintsUnder: Words<"count">;
    next: string;
    nextTogether: string;
    unsaved: string;
    racePenalty: Words<"penalty" | "time">;
    raceUnsaved: string;
    raceClock: Words<"time">;
  };
}
declare module "*/words/gallery.js" {
  export const text: {
    title: string;
    size: string;
    variant: string;
    change: string;
    changeKind: string;
    choose: Words<"order">;
    sizeHelp: string;
    sentence: Words<"gap" | "size" | "variant">;
    only: Words<"sizes">;
    forced: Words<"instead" | "kind" | "sizes">;
  };
}
declare module "*/words/game-problem.js" {
  export const text: {
    unreachable: string;
    willOpen: string;
    opensOnSignIn: string;
    damaged: { title: string; detail: string };
    notYours: { title: string; detail: string };
    removed: { title: string; detail: string };
  };
}
declare module "*/words/game.js" {
  export const text: {
    title: { race: Words<"difficulty">; daily: Words<"difficulty">; pastDaily: Words<"date" | "difficulty"> };
    home: string;
    menu: string;
    time: string;
    mistakes: string;
    mistakesUnder: Words<"count">;
    atLeast: Words<"count">;
    pause: string;
    resume: string;
    paused: string;
    carryOn: string;
    signs: { saved: string; saving: string; connecting: string; offline: string; full: string; signedOut: string };
    boardHelp: string;
    undo: string;
    redo: string;
    erase: string;
    hint: string;
    tools: string;
    modes: { value: string; corner: string; note: string; colour: string; palette: string };
    left: Words<"count">;
    pairs: string;
    litCells: Words<"count">;
    cellsChanged: Words<"count">;
    house: { row: Words<"digits" | "number">; column: Words<"digits" | "number">; box: Words<"digits" | "number"> };
    blank: string;
    teammate: string;
    by: Words<"name" | "what">;
    wrongAt: Words<"place">;
    mistakesNow: Words<"count">;
    ignored: { no_selection: string; given: string; filled: string; nothing_to_undo: string; nothing_to_redo: string };
    surprises: { superseded: string; not_next: string };
    needsServer: string;
    travelWaits: string;
    refused: Words<"why">;
    crossed: string;
    solvedMeanwhile: string;
    restored: string;
    movesWait: string;
    signIn: string;
    why: string;
    atRisk: string;
  };
}
declare module "*/words/hint.js" {
  export const text: {
    whereToLook: string;
    thinking: string;
    explain: string;
    apply: string;
    another: string;
    previousStep: string;
    stepOf: Words<"number" | "total">;
    noOther: string;
    done: string;
    takeBack: string;
    rewind: string;
    stillThinking: string;
    none: { now: string; racing: string; inWords: string; ambiguous: string; tooHard: string; changed: string; busy: string };
    offline: string;
    overtaken: { played: string; changed: string };
    more: string;
    checkNotes: string;
    warning: Words<"warning">;
    complete: string;
    goOn: string;
    fromNotes: string;
  };
}
declare module "*/words/home.js" {
  export const text: {
    headline: string;
    lead: string;
    welcome: string;
    welcomeNamed: Words<"name">;
    welcomeNew: string;
    welcomeNewNamed: Words<"name">;
    showcase: { name: string; text: string };
    newGame: string;
    difficulties: { easy: string; medium: string; hard: string; diabolical: string };
    otherDifficulties: { easy: string; medium: string; hard: string; diabolical: string };
    kinds: { label: string; detail: string };
    play: Words<"order">;
    newcomer: string;
    howToPlay: string;
    due: string;
    dueNames: Words<"first" | "others">;
    backToClassic: string;
    nowClassic: string;
    dailyClassic: Words<"difficulty">;
    daily: string;
    moreDailies: { label: string; detail: string };
    dailyDetail: Words<"difficulty">;
    dailyStarted: Words<"difficulty">;
    dailySolved: Words<"difficulty" | "time">;
    streak: Words<"days">;
    continue: string;
    shelf: string;
    shelves: { unfinished: string; solved: string };
    yourGames: string;
    noneUnfinished: string;
    noOthers: string;
    unsaved: string;
    damaged: { title: string; detail: string };
    noneSolved: string;
    showMore: string;
    offline: string;
    cellsLeft: Words<"left">;
    mistakes: Words<"mistakes">;
    tags: { daily: string; race: string; shared: string; spectator: string };
    dailyOf: Words<"date">;
    deleteNamed: Words<"game">;
    leaveNamed: Words<"game">;
    deleting: { title: string; detail: string; action: string; done: string };
    forfeit: string;
    leaving: { title: string; detail: string; action: string; done: string };
    race: Words<"order">;
    raceStatus: { waiting: string; running: string; finished: string };
    raceOn: { title: string; detail: string; action: string };
    pastRaces: string;
    more: string;
    wayRace: { label: string; detail: string };
    wayImport: { label: string; detail: string };
    wayCode: { label: string; detail: string };
    wayPair: { label: string; detail: string };
    wayWorksheets: { label: string; detail: string };
  };
}
declare module "*/words/invite.js" {
  export const text: {
    title: string;
    role: string;
    roles: { player: string; spectator: string };
    about: { player: string; spectator: string };
    makeLink: string;
    link: string;
    revoke: string;
    revoked: string;
    ownerOnly: string;
    afterRace: string;
    members: string;
    memberRoles: { owner: string; player: string; spectator: string };
    you: Words<"name">;
    remove: string;
    removeNamed: Words<"name">;
    removeTitle: Words<"name">;
    removeDetail: string;
    leave: string;
    leaving: { title: string; detail: string; action: string };
    invites: { player: Words<"host">; spectator: Words<"host">; racer: Words<"host"> };
    someone: string;
    whatHappens: { player: string; spectator: string; racer: string };
    accept: { player: string; spectator: string; racer: string };
    raceOver: { title: string; detail: string };
    raceLeft: { title: string; detail: string };
    badLink: { title: string; detail: string };
  };
}
declare module "*/words/keys.js" {
  export const text: {
    title: string;
    names: { arrows: string; shift: string; control: string; space: string; delete: string; escape: string; menu: string };
    does: { move: string; extend: string; enter: string; corner: string; note: string; modes: string; palette: string; nextMode: string; notes: string; erase: string; undo: string; select: string; menu: string; hint: string; another: string; pause: string; read: string; list: string; rules: string; readClue: string };
    footnote: string;
  };
}
declare module "*/words/kinds.js" {
  export const text: {
    names: { classic: string; killer: string; jigsaw: string; diagonal: string; windoku: string; anti_knight: string; odd_even: string; thermo: string; arrow: string; kropki: string; xv: string; whispers: string; renban: string; sandwich: string; other: string };
    sized: Words<"name" | "size">;
    phrase: Words<"difficulty" | "kind">;
    making: string;
    onlyIn: Words<"difficulties" | "kind">;
    instead: Words<"instead" | "kind" | "preferred">;
    noneReady: Words<"order">;
    noneForTechnique: string;
    othersReady: Words<"ready">;
  };
}
declare module "*/words/languages.js" {
  export const text: {
    title: string;
    automatic: { label: string; detail: string };
    madeByModel: string;
    later: string;
  };
}
declare module "*/words/learn.js" {
  export const text: {
    title: string;
    lead: string;
    chapters: string;
    begin: { title: string; detail: string; first: string; further: string };
    advised: Words<"name">;
    reasons: { hint: string; wait: string; mistake: string; missed: string; due: string; hardest: string; new: string };
    caughtUp: { title: string; detail: string };
    alsoDue: string;
    due: string;
    practised: Words<"right" | "tried">;
    read: string;
    practise: string;
    practiseNamed: Words<"name">;
    allLessons: string;
    backToGame: string;
    backToExercise: string;
    place: Words<"chapter" | "number" | "total">;
    houses: { row: string; column: string; box: string };
    example: string;
    tip: string;
    firstMoves: string;
    yourTurn: string;
    playNeeding: string;
    play: string;
    playNamed: Words<"name">;
    playSmall: string;
    playTiny: string;
    playEasy: string;
    playMedium: string;
    related: string;
    neighbours: string;
    previous: string;
    next: string;
    missing: { title: string; detail: string };
  };
}
declare module "*/words/levels.js" {
  export const text: {
    name: Words<"level">;
    asks: Words<"level">;
    range: Words<"count" | "first" | "last" | "names">;
    title: string;
    withTechniques: string;
    by: string;
    lists: { levels: string; techniques: string };
    levelLead: string;
    techniqueLead: string;
    loading: string;
  };
}
declare module "*/words/menu.js" {
  export const text: {
    rated: Words<"name" | "rating">;
    next: string;
    invite: string;
    members: string;
    pair: string;
    share: string;
    mute: string;
    unmute: string;
    standings: string;
    replay: string;
    rewind: string;
    restart: string;
    restartTitle: string;
    restartWarning: string;
    settings: string;
    keys: string;
  };
}
declare module "*/words/no-room.js" {
  export const text: {
    title: string;
    kept: string;
    toGames: string;
    playOn: string;
  };
}
declare module "*/words/notices.js" {
  export const text: {
    waiting: Words<"moves">;
    signIn: string;
    anotherPlayers: Words<"moves">;
    refused: Words<"moves">;
    full: Words<"moves" | "why">;
    open: string;
    discard: string;
    discardTitle: Words<"moves">;
    discardDetail: string;
  };
}
declare module "*/words/practice.js" {
  export const text: {
    title: string;
    titleOf: Words<"name">;
    finding: string;
    notStarted: string;
    missing: { title: string; detail: string };
    unknown: { title: string; detail: string };
    noneOwn: { title: string; detail: string };
    fresh: string;
    own: string;
    lessons: string;
    game: string;
    padDoes: { lightFirst: string; lightOrPattern: string; light: string; place: string; eliminate: string; patternOrPlace: string; patternOrEliminate: string };
    padPaints: Words<"digit">;
    highlight: string;
    pairs: string;
    colour: string;
    clear: string;
    reveal: string;
    revealInFull: string;
    check: string;
    marked: { cells: Words<"count">; eliminate: Words<"count">; place: Words<"count"> };
    toRemove: Words<"digits">;
    markFirst: { pattern: string; candidates: string };
    keys: string;
    colourKey: string;
    verdicts: { right: string; near: string; wrong: string; revealed: string };
    kept: Words<"reason">;
    follow: string;
    next: string;
    lesson: string;
    nextLesson: string;
    puzzle: string;
  };
}
declare module "*/words/puzzle.js" {
  export const text: {
    title: string;
    lead: string;
    sharedTitle: string;
    offerTitle: string;
    source: string;
    sourceShort: string;
    sourceHelp: string;
    chooseFile: string;
    clear: string;
    correct: string;
    edit: string;
    fetchRules: string;
    opening: string;
    badLink: string;
    cutShort: string;
    by: Words<"author">;
    undo: string;
    redo: string;
    cleared: string;
    replaced: string;
    travelled: { undo: string; redo: string };
    goOn: string;
    drafts: string;
    draftHas: { givens: Words<"givens">; clues: Words<"clues"> };
    boardKept: string;
    listKept: string;
    empty: string;
    tooLarge: string;
    board: string;
    pad: string;
    erase: string;
    blank: string;
    remove: string;
    variant: string;
    done: string;
    noSuchDigit: Words<"size">;
    typing: string;
    layers: { givens: string; own: string };
    typeHere: { givens: string; own: string };
    isGiven: string;
    typed: Words<"cell" | "digit">;
    found: Words<"puzzles">;
    numbered: Words<"number">;
    previous: string;
    next: string;
    goTo: string;
    leftOut: Words<"fault">;
    moreWarnings: Words<"more">;
    checking: string;
    gists: { one: string; clashing: string; many: string; none: string; failed: string; words: string; unknown: string; unrated: string; unready: string; checking: string };
    words: { clashing: string; many: string; none: string; failed: string; words: string; unknown: string; unrated: string; unready: string; checking: string };
    total: Words<"due" | "gap" | "isMore" | "total">;
    regionsLarge: Words<"large" | "size" | "small">;
    regionsSmall: Words<"size" | "small">;
    cellsLoose: Words<"cells">;
    acceptRegions: string;
    seeVerdict: Words<"word">;
    unfit: Words<"fault">;
    tooOften: string;
    busy: string;
    inWords: string;
    underKnown: { none: string; many: string; one: string; unknown: string };
    ownSolution: string;
    noOwnSolution: string;
    drawings: string;
    unknown: string;
    tooHard: string;
    manyUnderRules: string;
    mayBeWrong: Words<"clues" | "givens">;
    despiteTotal: Words<"due" | "givens">;
    impossible: Words<"cells" | "number" | "type">;
    clueAt: Words<"cell">;
    someCells: Words<"cells">;
    breach: Words<"cells">;
    rated: Words<"difficulty" | "rating">;
    unique: Words<"givens">;
    tooFew: Words<"givens">;
    complete: string;
    clash: Words<"cells">;
    none: string;
    suspects: Words<"cell" | "count">;
    progress: Words<"digits" | "marks">;
    ownClash: Words<"cell" | "count">;
    solvedAlready: string;
    play: string;
    playAmbiguous: string;
    carryOn: string;
    carryOnAmbiguous: string;
    together: string;
    race: string;
    share: string;
    shareTitle: string;
    linksLackSolution: string;
    hint: string;
    fromGivens: string;
  };
}
declare module "*/words/race.js" {
  export const text: {
    newRace: string;
    sameForAll: string;
    rulesAt: { waiting: Words<"seconds">; running: Words<"seconds">; finished: Words<"seconds"> };
    racing: { label: string; detail: string };
    ownPuzzle: { label: string; detail: string };
    puzzle: string;
    ruleInWords: string;
    readInPart: string;
    create: string;
    titles: { waiting: string; running: string; finished: string };
    about: Words<"host" | "order">;
    inviteTitle: string;
    lateTitle: string;
    link: string;
    withdrawn: string;
    goTo: string;
    typeCode: string;
    replays: string;
    knownAs: Words<"name">;
    renamedTo: Words<"name">;
    racers: Words<"racers">;
    finishedOf: Words<"finished" | "racers">;
    leaders: string;
    noLeaders: { running: string; finished: string };
    nobodyYet: string;
    you: Words<"name">;
    youShort: string;
    host: string;
    left: string;
    start: string;
    waitingFor: Words<"host">;
    toBoard: string;
    replay: string;
    finish: string;
    finishing: { title: string; detail: string; action: string };
    stepOut: string;
    steppingOut: { title: string; detail: string; action: string };
    stepIn: string;
    projector: string;
    showEveryone: string;
    revealing: { title: string; detail: string; action: string };
    download: string;
    replayShort: string;
    replayNamed: Words<"name">;
    cancel: string;
    cancelling: { title: string; detail: string; action: string };
    leave: string;
    leaving: { title: string; detail: string; action: string };
    forfeiting: { title: string; detail: string; action: string };
    rematch: string;
    toRematch: string;
    joinRematch: string;
    rematchOffered: Words<"host">;
    reconnecting: string;
    offline: string;
    gone: { title: string; detail: string };
    removed: { title: string; detail: string };
    out: { title: string; detail: string };
    outPlayOn: string;
    boardOut: string;
    boardRemoved: string;
    place: Words<"place">;
    filled: Words<"blanks" | "filled">;
    mistakes: Words<"mistakes">;
    penalised: Words<"mistakes" | "seconds">;
    joined: Words<"name">;
    finishedIn: Words<"name" | "time">;
    strip: string;
    over: string;
    came: Words<"place" | "time">;
    standings: string;
    tooLate: string;
    playOn: string;
    rematchOpen: string;
    past: { title: string; none: string; hosted: string; more: string };
  };
}
declare module "*/words/reasoning.js" {
  export const text: {
    previous: string;
    next: string;
    partOf: Words<"number" | "total">;
    spokenPart: Words<"number" | "total" | "words">;
    lesson: string;
    legend: string;
    symbols: { house: string; cell: string; pattern: string; on: string; off: string; strong: string; weak: string; eliminate: string; place: string };
    colouring: { on: string; off: string; strong: string };
  };
}
declare module "*/words/recovery.js" {
  export const text: {
    title: string;
    why: string;
    make: string;
    lost: string;
    offerTitle: string;
    decline: string;
    later: string;
    playedBefore: string;
    label: string;
    dialogTitle: string;
    saveNow: string;
    saveFile: string;
    saved: Words<"name">;
    howToUse: Words<"host">;
    secret: string;
    done: string;
    file: { title: string; titleNamed: Words<"name">; when: string; go: Words<"address">; choose: string; open: string; secret: string };
  };
}
declare module "*/words/reference.js" {
  export const text: {
    title: string;
    lead: string;
    download: string;
    firstGame: string;
    firstGameDetail: string;
    settings: string;
    filter: string;
    nothingFound: string;
    shapes: string;
    noToken: string;
    parameters: string;
    body: string;
    replies: string;
    exampleOf: Words<"route">;
    inAll: string;
    required: string;
  };
}
declare module "*/words/refusals.js" {
  export const text: {
    codes: { no_solution: string; many_solutions: string; many_puzzles: string; rule_in_words: string; too_hard: string; too_large: string; internal: string };
    unreadable: Words<"why">;
    howToWrite: string;
    other: string;
  };
}
declare module "*/words/replay.js" {
  export const text: {
    title: string;
    about: Words<"puzzle" | "solved" | "time">;
    rules: string;
    titleOf: Words<"name">;
    toRace: string;
    toGame: string;
    slider: string;
    moveOf: Words<"number" | "total">;
    start: string;
    noMoves: string;
    you: string;
    formerPlayer: string;
    did: Words<"digit" | "move" | "name" | "where">;
    cells: Words<"count">;
    mistake: string;
    hint: string;
    showStep: string;
    showMove: string;
    thereWas: string;
    setAside: string;
    stepWithheld: string;
    mistakes: string;
    hidden: string;
    reveal: string;
    digitIn: Words<"cell" | "digit">;
    wrongDigits: Words<"digits">;
    noMistakes: string;
    andMore: Words<"more">;
    time: string;
    chart: Words<"filled" | "time">;
    chartCaption: string;
    thought: Words<"time">;
    players: string;
    tally: { digits: Words<"digits">; mistakes: Words<"mistakes">; hints: Words<"hints"> };
  };
}
declare module "*/words/roster.js" {
  export const text: {
    title: string;
    rename: string;
    renameNamed: Words<"name">;
    name: string;
    holds: string;
    ownName: string;
    save: string;
    remove: string;
    removeNamed: Words<"name">;
    removeTitle: Words<"name">;
    removeDetail: { waiting: string; running: string; finished: string };
    removed: Words<"name">;
  };
}
declare module "*/words/rules.js" {
  export const text: {
    names: { boxes: string; regions: string; patches: string; boxless: string; rising_diagonal: string; falling_diagonal: string; disjoint_groups: string; extra_region: string; anti_knight: string; anti_king: string; odd: string; even: string; candidates: string; maximum: string; minimum: string; clone: string; quadruple: string; difference: string; ratio: string; xv: string; nonconsecutive: string; negative_ratio: string; negative_xv: string; cage: string; arrow: string; double_arrow: string; region_sum: string; zipper: string; thermometer: string; slow_thermometer: string; palindrome: string; whisper: string; renban: string; nabner: string; between: string; lockout: string; entropic: string; modular: string; little_killer: string; sandwich: string; x_sum: string; skyscraper: string; column_indexer: string; row_indexer: string; box_indexer: string };
    allDigits: Words<"size">;
    box: Words<"boxed">;
    multiple: Words<"ratio">;
    xvSum: Words<"sum">;
    says: { boxes: Words<"size">; regions: Words<"size">; patches: Words<"size">; boxless: Words<"size">; rising_diagonal: string; falling_diagonal: string; disjoint_groups: Words<"boxed">; extra_region: Words<"areFull" | "size">; anti_knight: string; anti_king: string; odd: Words<"digits">; even: Words<"digits">; candidates: string; maximum: string; minimum: string; clone: string; quadruple: string; difference: Words<"usual" | "value" | "values">; ratio: Words<"usual" | "value" | "values">; xv: string; nonconsecutive: Words<"dots">; negative_ratio: Words<"dotted" | "multiples">; negative_xv: string; cage: Words<"sums">; arrow: Words<"hasPills">; double_arrow: string; region_sum: Words<"boxed">; zipper: string; thermometer: string; slow_thermometer: string; palindrome: string; whisper: Words<"usual" | "value" | "values">; renban: string; nabner: string; between: string; lockout: Words<"gap">; entropic: Words<"high" | "low" | "middle">; modular: Words<"groups">; little_killer: string; sandwich: Words<"size">; x_sum: string; skyscraper: string; column_indexer: string; row_indexer: string; box_indexer: Words<"boxed"> };
    unknown: { name: string; sentence: string };
    inWords: string;
    drawings: string;
    noDot: string;
    noLetter: string;
    title: string;
    agree: string;
    by: Words<"author">;
    reworded: string;
  };
}
declare module "*/words/settings.js" {
  export const text: {
    title: string;
    lead: string;
    allSettings: string;
    preferences: string;
    language: string;
    theme: string;
    themes: { system: string; light: string; dark: string };
    showTimer: { label: string; detail: string };
    showMistakes: { label: string; detail: string };
    showWrong: { label: string; detail: string };
    showConflicts: { label: string; detail: string };
    showCandidates: { label: string; detail: string };
    clean: { label: string; detail: string };
    digitFirst: { label: string; detail: string };
    offerSingles: { label: string; detail: string };
    muteTeammates: { label: string; detail: string };
    name: string;
    nameDetail: string;
    save: string;
    nameSaved: string;
    devices: string;
    noDevices: string;
    signInForDevices: string;
    unnamedDevice: string;
    thisDevice: string;
    aboutDevice: { browser: Words<"when">; key: Words<"when">; readOnly: Words<"when"> };
    remove: string;
    removeNamed: Words<"label">;
    removeTitle: Words<"label">;
    removeDetail: { browser: string; key: string; readOnly: string };
    link: string;
    newKey: string;
    keyDetail: string;
    readOnly: { label: string; detail: string };
    keyLabel: string;
    keyPlaceholder: string;
    keyTitle: string;
    key: string;
    keyOnce: string;
    readOnlyKeyOnce: string;
    keyExample: string;
    reference: string;
    yourKey: string;
    data: string;
    dataDetail: string;
    download: string;
    downloading: Words<"megabytes">;
    downloaded: Words<"name">;
    downloadCut: string;
    downloadDamaged: string;
    downloadLacks: Words<"moves">;
    signOut: string;
    signOutTitle: string;
    signOutDetail: string;
    signOutLoses: Words<"moves">;
    signOutAnyway: string;
    erase: string;
    eraseTitle: string;
    eraseDetail: string;
    eraseAction: string;
  };
}
declare module "*/words/share.js" {
  export const text: {
    title: string;
    link: string;
    fpuzzles: string;
    sudokuPad: string;
    openInSudokuPad: string;
    form: string;
    forms: { line: string; grid: string; pencil_marks: string; hodoku: string; sdk: string; ss: string; csv: string; json: string; opensudoku: string; fpuzzles: string; ninefold: string };
    cannotHold: string;
    qr: string;
    text: string;
    download: string;
    print: string;
    worksheet: string;
    printTitle: Words<"order">;
    printFooter: string;
  };
}
declare module "*/words/singles.js" {
  export const text: {
    finish: string;
    cost: string;
    costWhile: Words<"sign">;
    offered: string;
    sharedTitle: string;
    sharedWarning: Words<"cells">;
    agree: string;
    more: string;
  };
}
declare module "*/words/site.js" {
  export const text: {
    name: string;
    pages: string;
    play: string;
    learn: string;
    solver: string;
    stats: string;
    settings: string;
    language: string;
    reference: string;
    toHome: string;
    failed: string;
    signInFirst: { title: string; detail: string };
    missing: { title: string; detail: string };
  };
}
declare module "*/words/skills.js" {
  export const text: {
    title: string;
    lead: string;
    jump: string;
    empty: string;
    studying: string;
    away: string;
    toLessons: string;
    weak: string;
    others: string;
    noneWeak: string;
    found: Words<"alone" | "helped">;
    shareAlone: Words<"share">;
    results: Words<"right" | "tried">;
    troubles: { hints: Words<"count">; mistakes: Words<"count">; waits: Words<"count"> };
    dueNow: string;
    dueIn: Words<"days">;
    practise: string;
    practiseOwn: string;
    named: Words<"action" | "name">;
  };
}
declare module "*/words/solver.js" {
  export const text: {
    title: string;
    box: string;
    placeholder: { rows: string; blanks: string };
    keys: string;
    default: string;
    solve: string;
    play: string;
    watch: string;
    backToText: string;
    startOver: string;
    backToMine: string;
    earlier: string;
    onlyGivens: string;
    one: string;
    many: string;
    unknown: string;
    inWords: { none: string; many: string; one: string; unknown: string };
    method: string;
    methods: { logic: string; backtracking: string };
    onlyBacktracking: string;
    slider: string;
    stepOf: Words<"number" | "total">;
    rating: Words<"rating">;
    solved: string;
    logicDone: Words<"difficulty" | "rating">;
    backtracking: string;
    backtrackingIntro: string;
    trying: string;
    tries: Words<"cell" | "digit">;
    takingBack: string;
    takesBack: Words<"cell">;
    backtrackingDone: string;
    unfinished: string;
    backtrackingCutShort: string;
  };
}
declare module "*/words/stats.js" {
  export const text: {
    title: string;
    whichTimes: string;
    solved: string;
    started: string;
    streak: string;
    days: Words<"days">;
    best: string;
    median: string;
    mistakes: string;
    none: string;
    solvedOf: Words<"solved" | "started">;
    unrated: Words<"mistakes">;
    kinds: string;
    otherKinds: string;
    part: Words<"solved" | "started">;
    noTimes: string;
    chart: Words<"times">;
    chartCaption: Words<"games">;
    emptyTitle: string;
    emptyDetail: string;
    noGames: string;
    play: string;
  };
}
declare module "*/words/toolbox.js" {
  export const text: {
    tools: string;
    names: { digit: string; region: string; eraser: string; x: string; v: string; pill: string; long_pill: string };
    shortNames: { pill: string; long_pill: string; thermometer: string; slow_thermometer: string; extra_region: string; odd: string; even: string; candidates: string; difference: string; ratio: string; double_arrow: string; region_sum: string; zipper: string; whisper: string; renban: string; nabner: string; between: string; lockout: string; entropic: string; modular: string };
    more: string;
    allTools: string;
    groups: { groups: string; lines: string; between: string; cells: string; outside: string };
    sized: Words<"size">;
    sizeButton: Words<"size">;
    size: string;
    resizing: string;
    leftOut: string;
    rules: string;
    rulesTitle: string;
    windoku: { label: string; detail: string };
    inWords: { label: string; detail: string };
    dropDrawings: Words<"drawings">;
    words: string;
    wordsTitle: string;
    fields: { title: string; author: string; text: string };
    atLimit: Words<"limit">;
    tooMany: Words<"limit">;
    done: string;
    noRegions: string;
    usualBoxes: string;
    dropRegion: string;
    how: { digit: string; eraser: string; region: string; cage: string; patch: string; twins: string; line: string; arrow: string; dot: string; corner: string; spot: string; pencilled: string; outside: string; slanted: string };
    keys: string;
    next: { cage: string; patch: string; line: string; arrow: string; corner: string; outside: string };
    turnIt: string;
    nextCell: string;
    placeCopy: string;
    overhangs: string;
    typeSum: string;
    gap: Words<"gap">;
    dotNumber: string;
    uncaged: Words<"cells">;
    sumless: Words<"cages">;
    tiled: Words<"due">;
    overlapping: string;
    regionSize: Words<"cells" | "size">;
    jigsaw: Words<"size">;
    boxless: string;
    held: Words<"cell" | "cells" | "clue">;
    marked: Words<"tool">;
    removed: string;
  };
}
declare module "*/words/tools.js" {
  export const text: {
    tabs: { pencil: string; filter: string; marker: string };
    candidates: string;
    fillNotes: string;
    pencilHelp: string;
    highlight: Words<"digit">;
    clear: string;
    clearMarkers: string;
    pad: string;
  };
}
declare module "*/words/worksheets.js" {
  export const text: {
    title: string;
    lead: string;
    count: Words<"most">;
    countLimit: Words<"most">;
    perPage: string;
    answers: { label: string; detail: string };
    print: string;
    others: string;
    link: string;
    closed: string;
    localhost: string;
    making: Words<"number" | "total">;
    ready: Words<"pages" | "total">;
    readyWithAnswers: Words<"back" | "front" | "total">;
    puzzles: Words<"total">;
    span: Words<"first" | "last" | "pages">;
    noMore: Words<"total">;
    smallSums: string;
    changed: string;
    stopped: string;
    busy: string;
    unready: string;
    heading: Words<"grade">;
    headingOfKind: Words<"grade" | "kind">;
    answersHeading: Words<"heading">;
    name: string;
    jigsawRule: Words<"size">;
    number: Words<"number">;
    scan: string;
    play: Words<"number">;
    imprint: Words<"seed">;
    page: Words<"number" | "total">;
    answerPage: Words<"number" | "total">;
    badLink: string;
    afresh: string;
    takes: { oneOf: Words<"part" | "values">; upTo: Words<"most" | "part">; mark: string };
    levelsAreClassic: string;
    notMade: Words<"nearest">;
    badCode: string;
    gone: string;
  };
}
