title = 設定
lead = 設定は、連携したすべての端末に反映されます。
all-settings = 名前・端末・キー

preferences = プレイ
language = 言語
theme = テーマ
themes =
    .system = 自動
    .light = ライト
    .dark = ダーク
show-timer =
    .label = タイマー
    .detail = 非表示でも計時は続きます
show-mistakes =
    .label = ミスの回数
    .detail = 間違った数字をすべて数えます
show-wrong =
    .label = 間違った数字
    .detail = 解答と違う数字に印を付けます
show-conflicts =
    .label = ルール違反
    .detail = 重複など、ルールに反する数字に印を付けます
show-candidates =
    .label = 候補の自動表示
    .detail = メモの代わりに、各マスに入る数字を表示します
clean =
    .label = メモの自動整理
    .detail = 入れた数字を、そこから見えるマスのメモから消します
digit-first =
    .label = 数字を先に選ぶ
    .detail = 数字を選んでから、マスをタップします
offer-singles =
    .label = 仕上げの提案
    .detail = 残りがシングルだけのときに提案します。ヒント扱いです
mute-teammates =
    .label = 仲間の操作をミュート
    .detail = スクリーンリーダーで仲間の操作を読み上げません

name = 名前
name-detail = 一緒にプレイする人に表示されます。デイリーのタイムを公開すると、全員に表示されます。
save = 保存
name-saved = 名前を保存しました。

devices = 端末とキー
no-devices = ゲームを始めるまで、あなたの情報は何も保存されません。
sign-in-for-devices = 表示するには、もう一度ログインしてください。
unnamed-device = 端末
this-device = この端末
about-device =
    .browser = ブラウザ・最終使用：{ $when }
    .key = キー・最終使用：{ $when }
    .read-only = 読み取り専用キー・最終使用：{ $when }
remove = 削除
remove-named = { $label }を削除
remove-title = { $label }を削除しますか？
remove-detail =
    .browser = この端末からは、すぐにあなたのゲームを開けなくなります。
    .key = キーはすぐに使えなくなります。このキーでログインしたブラウザは一覧に別に表示され、ログインしたままになります。
    .read-only = キーはすぐに使えなくなります。
link = 別の端末で続ける

new-key = キーを作成
key-detail = キーを使うと、自作のスクリプトがあなたとしてプレイできます。
read-only =
    .label = 読み取り専用キー
    .detail = ゲームの閲覧だけができ、変更はできません
key-label = キーの用途
key-placeholder = 自作スクリプト
key-title = 新しいキー
key = キー
key-once = 表示されるのは今回だけです。今すぐコピーしてください。キーがあれば、誰でもあなたとしてプレイできます。
read-only-key-once = 表示されるのは今回だけです。今すぐコピーしてください。キーがあれば、誰でもあなたのすべてのゲームと結果を見られます。
key-example = スクリプトでの使用例：
reference = APIリファレンス

your-key = あなたのキー

data = あなたのデータ
data-detail = サーバーに保存されるのは、名前、設定、端末、ゲーム、レース、結果、練習の記録だけです。
download = データをダウンロード
downloading =
    { $megabytes ->
        [0] データをまとめています…
       *[other] データをまとめています…（現在{ $megabytes } MB）
    }
downloaded = ダウンロードフォルダの「{ $name }」を確認してください。
download-cut = ダウンロードが中断されたため、ファイルは保存されませんでした。もう一度お試しください。
download-damaged = サーバー上のデータの一部が破損しています。ファイルには、残りのすべてのデータと、欠けている項目の一覧が入っています。
download-lacks = この端末から送信できなかった{ $moves }手は含まれていません。
sign-out = ログアウト
sign-out-title = ログアウトしますか？
sign-out-detail = ゲームを復元するには、キーか、連携済みの別の端末が必要になります。
sign-out-loses = この端末には、サーバーに未保存の{ $moves }手があります。ログアウトすると失われます。
sign-out-anyway = それでもログアウト
erase = データを削除
erase-title = すべてのデータを削除しますか？
erase-detail = ゲーム、成績、端末、キーが完全に削除されます。ほかの人もプレイしている盤面は、その人に引き継がれます。
erase-action = すべて削除
