title = 言語
automatic =
    .label = 自動
    .detail = このブラウザの言語
made-by-model = 翻訳は言語モデルによるもので、ネイティブスピーカーの確認は受けていません。
later = サーバーに接続でき次第、言語が切り替わります。
