bad-request = { $detail }
in-batch = コマンド{ $index }：{ $cause }
bad-field = `{ $field }`：{ $fault }
name-unseen = 表示できる文字がありません。文字か記号を使ってください
name-too-long = { $length }文字ありますが、上限は{ $most }文字です
name-control = 改行などの制御文字は使えません
label-empty = `label`が空です。キーの用途を書いてください

no-token = `Authorization: Bearer TOKEN`を送ってください。トークンはPOST /api/v1/playersで作れます
bad-token = このトークンは間違っているか、無効になっています
read-only-key = このキーは読み取り専用です。変更、ログイン、コードの表示はできません
uninvited = このサーバーは招待制です。招待コードを`invite`として送ってください
not-admitted = このサーバーは招待制ですが、この招待は間違っているか、新規の受け付けを終えています。新しいリンクをもらってください
not-our-page = Cookieを使う書き込みは、このサーバー自身のページからしかできません。Originヘッダーとサーバーの--public-urlを確認するか、Bearerトークンを送ってください
other-site = ほかのサイトのページからは、このサーバーのCookieを設定できません。サーバーの--public-urlと--allow-originを確認してください
owner-only = この操作ができるのは、ゲームのオーナーだけです
owner-stays = オーナーは外せません。ゲームから退出するか、ゲームを削除してください
spectator = 観戦者は操作できません。オーナーにプレイヤーとして招待してもらってください
still-racing = レースが終わるまで、参加者のゲームには招待できません
host-only = この操作ができるのは、レースの主催者だけです
removed-from-race = 主催者によって、このレースから外されました
left-race = スタート後に退出したため、このレースには再参加できません

no-route = そのようなルートはありません。一覧は/api/v1/openapi.jsonにあります
no-method = このルートでは、そのメソッドは使えません。Allowヘッダーを確認してください
no-address = このアドレスには何もありません。アドレス内のIDを確認してください
no-metrics = これを使うには、--metricsを付けてサーバーを起動してください
no-player = このIDのプレイヤーはいません。`ninefold players list`で一覧を表示できます
no-device = このIDの端末は登録されていません
no-pairing = このコードは間違っているか、使用済みか、期限切れです。新しく作ってください
no-invite = この招待は間違っているか、無効になっています。新しいリンクをもらってください
no-game = あなたのゲームに、このIDのものはありません
no-member = このゲームに、このIDのメンバーはいません
no-version = このゲームの履歴に、そのバージョンはありません
no-race = このIDのレースには参加していません
no-racer = このレースに、このIDの参加者はいません
no-times = タイムが保存されるのは、UTCで2日前から翌日までの分だけです
no-exercise = このIDの練習問題はありません。保存されるのは最新の50問だけです
no-position = あなたのゲームには、このテクニックを使う局面がありません

stale-version = ゲームのバージョンは{ $expected }ではなく{ $actual }です。読み込み直すか、`expected_version`を省いてください
command-id-reused = ID「{ $id }」は別のコマンドで使用済みです。コマンドごとに別のIDを付けてください
game-id-reused = この`id`は別のゲームで使われています。ゲームごとにランダムなIDを付けてください
race-id-reused = この`id`は別のレースで使われています。レースごとにランダムなIDを付けてください
needs-any-rules = { $cause }（`?rules=any`を付けた場合を除く）
would-merge = この端末にはすでにゲームがあります。恒久的に統合するなら`merge: true`を、引き継がないなら`merge: false`を送ってください
other-rules = 問題の種類は{ $kind }です。プログラムがクラシック9×9以外のルールに対応しているなら、`?rules=any`を付けてください
race-started = このレースはすでに始まっています
race-not-started = このレースはまだ始まっていません。開始するか、削除してください
race-not-finished = 再戦はレースの終了後にできます。先にこのレースを終了してください
race-finished = このレースは終了しています
not-solved = コーチの講評は、ゲームをクリアすると見られます

full =
    { $what ->
        [commands] 1つのゲームに保存できるコマンドは{ $most }件までです。新しいゲームを始めてください
        [players] 1つのゲームのプレイヤーは{ $most }人までです
        [spectators] 1つのゲームの観戦者は{ $most }人までです
        [joins] 同じ人が1つのゲームに参加できるのは{ $most }回までです
        [invites] 1つのゲームの招待は{ $most }件までです。既存の招待を使うか、無効にしてください
        [racers] 1つのレースの参加者は{ $most }人までです
        [games] 1人が持てるゲームは{ $most }件までです。いくつか削除してください
        [races] 1人が主催できる未終了のレースは{ $most }件までです。いくつか終了するか、中止してください
        [race_rules] 1人が主催する未終了のレースのルールは、合計{ $most }バイトまでです。いくつか終了するか、中止してください
       *[devices] 1人が登録できる端末は{ $most }台までです。どれかを削除してください
    }
over-budget =
    { $what ->
        [game] 1つのゲームの容量は{ $most }までです。新しいゲームを始めてください
        [player] 1人が所有するゲームの容量は、合計{ $most }までです。いくつか削除してください
       *[server] このサーバー全体のゲームの容量は{ $most }までです。いくつか削除するか、管理者に連絡してください
    }
too-large = 本文が上限の{ $kib } KiBを超えています
rate-limited = 上限は、{ $limit }です。しばらく待ってから、もう一度お試しください
rate-of-player = 1人につきリクエストとバッチ内のコマンドが毎秒{ $most }件（バーストは{ $burst }件）
rate-of-puzzles = 1アドレスにつき/puzzlesへのリクエストが毎秒{ $most }件（バーストは{ $burst }件）
rate-of-new-players = 1アドレスにつき新規プレイヤーが毎時{ $most }人
rate-of-streams = 1人につき同時に開くストリームが{ $most }本
rate-of-uploads = 1アドレスにつき大きなアップロードと未受信の応答が合計{ $mib } MiB
rate-of-guesses =
    { $what ->
        [address] 1アドレスにつきコードの入力ミス
        [player] 1人につきコードの入力ミス
        [room] 1アドレスにつき短いコードの入力ミス
        [server] このサーバー全体で短いコードの入力ミス
       *[repeats] 同じ誤ったコードの入力
    }が毎分{ $most }回

no-solution = この問題には解がありません
givens-clash = この問題には解がありません。{ $cells }の初期数字が矛盾しています
many-solutions = この問題には解が複数あります。初期数字を追加するか、`allow_ambiguous`を付けてゲームを始めてください
many-puzzles = 問題が{ $count }問あります。1問だけ送ってください（一覧は/puzzles/parseで取得できます）
solved-already = この盤面はすでに完成しています。空きマスのある問題を送ってください
rules-too-large = この問題のルールと図形は、1つのゲームの上限である{ $kib } KiBを超えています
words-not-rated = { $words }。プレイはできますが、難度の判定や解説はできません
words-not-listed = { $words }。プレイはできますが、手順の一覧は出せません
words-not-raced = この問題には文章でしか書かれていないルールがあり、レースの判定に使う解答も付いていません
too-hard = この問題は難しすぎるため、解の数を調べ終える前に探索を打ち切りました
hints-too-hard = この問題はヒントを探すのに時間がかかります。ほかの人が盤面を変えていないときに、1つずつリクエストしてください

busy = サーバーが混み合っています。もう一度お試しください
beaten = 別の処理が先に行われました。もう一度お試しください
newer-database = データベースは新しいバージョンのNinefoldで更新済みですが、このサーバーは古いままです。もう一度試して、別のサーバーに接続してください
database-failed = データベースの処理に失敗しました。もう一度お試しください。コマンドの場合は同じ`id`を使ってください
damaged-game = このゲームは開けません（{ $cause }）。管理者がバックアップから復元できます
damaged = 必要なデータがデータベース内で破損しています（{ $cause }）。管理者は`ninefold check`で破損箇所を調べられます
internal = サーバーで障害が発生しました。詳細はログに記録されています
