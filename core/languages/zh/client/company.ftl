label = 同在这个盘面的人
watching = 你正在观战。盘面会实时更新。
watching-paused = 你正在观战。玩家继续后，盘面会重新显示。
hint-of = { $name }的提示：
dismiss = 关闭提示
here = 在线
away = 暂离
joined = { $name }加入了。
watchers =
    { $count ->
        [0] 无人观战
       *[other] { $count }人观战
    }
