solved = 完成！
solved-together = 合作完成！
hints = 提示
next = 下一局
unsaved = 尚未保存，这些数据仅供参考。
race-penalty = 排名时，还会在这个用时上加上错误罚时。
race-unsaved = 尚未保存：服务器收到你的操作之前，比赛仍在计时。
race-clock = 你在本机的完成时间是{ $time }，但比赛以服务器收到的时间为准。
