title = 服务器空间不足
kept = 你的操作暂存在这台设备上。服务器有空间后会自动保存。
to-games = 你的游戏
play-on = 继续玩
