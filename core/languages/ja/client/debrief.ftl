first = { $grade }の初記録です。次はこのタイムに挑みましょう。
new-best = 自己ベストを{ $gain }更新！
narrow-best = 1秒未満の差で自己ベスト更新！
tied = 自己ベストと同タイムです。
behind = { $grade }の自己ベスト（{ $best }）まで、あと{ $loss }でした。
untimed = このゲームのタイムは記録されません。自己ベストは{ $best }です。
needed = 必要だったテクニック
hinted = ヒント
