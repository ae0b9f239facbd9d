title = APIリファレンス
lead = ルートは/api/v1の下にあります。開くと、フィールドとcurlの例を確認できます。
download = OpenAPI定義
first-game = 最初のゲーム
first-game-detail = 既知の問題を開始し、2つ目のマスに正しい数字を入れる例です。新しいプレイヤーが作られます。自分としてプレイするには、2行目のTOKENに自分のキーを設定してください。
settings = キーを作成
filter = ルートやデータ型を検索
nothing-found = 一致するものはありません。

shapes = データ型
no-token = トークンは不要です。
parameters = パラメーター
body = 本文
replies = レスポンス
example-of = { $route }の例
in-all = 次の項目はすべてに共通です：
required = 必須
