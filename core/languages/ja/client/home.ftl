headline = 解き方がわかるナンプレ。
lead = 登録不要。1手ごとに保存され、ヒントで上達できます。
welcome = おかえりなさい。
welcome-named = おかえりなさい、{ $name }さん。
welcome-new = ようこそ。
welcome-new-named = ようこそ、{ $name }さん。
showcase =
    .name = 隠れシングル
    .text = ブロック1には7が必要で、3列目にはすでに7があります。
new-game = 新しいゲーム
difficulties =
    .easy = ブロックを1つずつ、のんびりと。
    .medium = 行と列にも目を配って。
    .hard = メモを片手に、同盟やウィングで。
    .diabolical = パターンとチェーンで、勘は不要。
other-difficulties =
    .easy = メモなしで、のんびりと。
    .medium = 1手ずつ、よく見て。
    .hard = メモを片手に。
    .diabolical = 長い推理でも、勘は不要。
kinds =
    .label = 種類とサイズ
    .detail = 4×4、キラーなど
play = { $order }をプレイ
newcomer = ナンプレは初めてですか？
how-to-play = 遊び方
due = そろそろ復習：
due-names =
    { $others ->
        [0] { $first }
       *[other] { $first }、ほか{ $others }件
    }
back-to-classic = クラシックに戻す
now-classic = 「新しいゲーム」をクラシック9×9に戻しました。

daily-classic = クラシック・{ $difficulty }
daily = 今日の問題
more-dailies =
    .label = ほかの日
    .detail = 過去の問題と今日のバラエティ
daily-detail = { $difficulty }・全員共通の問題
daily-started = { $difficulty }・プレイ中
daily-solved = { $difficulty }・{ $time }でクリア
streak = { $days }日連続

continue = 続きから
shelf = 表示するゲーム
shelves =
    .unfinished = プレイ中
    .solved = クリア済み
your-games = マイゲーム
none-unfinished = プレイ中のゲームはありません。ワンタップで新しい問題を始められます。
no-others = ほかにプレイ中のゲームはありません。
unsaved = 未保存
damaged =
    .title = 破損
    .detail = サーバーがこのゲームを読み込めません。
none-solved = クリアしたゲームは、リプレイと一緒にここに保存されます。
show-more = もっと見る
offline = サーバーに接続できません。この端末で開いたことのあるゲームは、引き続きプレイできます。
cells-left = 残り{ $left }マス
mistakes =
    { $mistakes ->
        [0] ミスなし
       *[other] ミス{ $mistakes }回
    }
tags =
    .daily = デイリー
    .race = レース
    .shared = 共有
    .spectator = 観戦
daily-of = デイリー・{ $date }
delete-named = 削除：{ $game }
leave-named = 退出：{ $game }
deleting =
    .title = このゲームを削除しますか？
    .detail = 盤面とリプレイは完全に削除され、招待した人も見られなくなります。クリアの記録は、成績と連続記録に残ります。
    .action = 削除
    .done = ゲームを削除しました。
forfeit = レースがまだ続いている場合はレースからも退出し、再参加はできません。
leaving =
    .title = このゲームから退出しますか？
    .detail = ほかの人はプレイを続けます。戻るには招待が必要です。
    .action = 退出
    .done = ゲームから退出しました。

race = あなたのレース・{ $order }
race-status =
    .waiting = 開始待ち
    .running = 進行中
    .finished = 終了
race-on =
    .title = レース中
    .detail = タイムを計測中です。
    .action = 自分の盤面へ
past-races = 過去のレース

more = ほかの遊び方
way-race =
    .label = レース
    .detail = 同じ問題で、友だちやクラスと対戦
way-import =
    .label = 問題を取り込む
    .detail = 貼り付け、ファイル、手入力で
way-code =
    .label = コードを入力
    .detail = レース、友だち、別の端末のコード
way-pair =
    .label = 別の端末で続ける
    .detail = ゲームをそのまま引き継ぎ
way-worksheets =
    .label = 問題プリント
    .detail = 解答付きの問題を印刷
