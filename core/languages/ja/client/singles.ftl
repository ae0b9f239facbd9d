finish = 残りを埋める
cost = ヒント扱い
cost-while = { $sign }・ヒント1回
offered = 残りはシングルだけです。上部のバーに「残りを埋める」があります。
shared-title = 全員の盤面を完成させますか？
shared-warning = 残りの{ $cells }マスを埋めてゲームを終了します。ヒント1回として数えます。
agree = 埋める
more = この盤面は、シングルだけでは解けません。
