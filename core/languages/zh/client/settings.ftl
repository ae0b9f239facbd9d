title = 设置
lead = 设置会同步到所有已关联的设备。
all-settings = 昵称、设备与密钥

preferences = 游戏
language = 语言
theme = 主题
themes =
    .system = 自动
    .light = 浅色
    .dark = 深色
show-timer =
    .label = 计时器
    .detail = 无论是否显示，都会计时
show-mistakes =
    .label = 错误计数
    .detail = 每填错一个数字计一次
show-wrong =
    .label = 标出错误
    .detail = 标出与答案不符的数字
show-conflicts =
    .label = 标出冲突
    .detail = 标出重复或违反其他规则的数字
show-candidates =
    .label = 自动候选数
    .detail = 显示每格能填的数字，代替笔记
clean =
    .label = 自动清理笔记
    .detail = 填入数字后，从能看到它的格子的笔记中删去它
digit-first =
    .label = 先选数字
    .detail = 先选一个数字，再点要填的格子
offer-singles =
    .label = 提供一键填完
    .detail = 剩余格子都能直接出数时出现，算一次提示
mute-teammates =
    .label = 不播报队友操作
    .detail = 屏幕阅读器不朗读队友的操作

name = 昵称
name-detail = 和你一起玩的人能看到它。如果你公开每日成绩，所有人都能看到。
save = 保存
name-saved = 昵称已保存。

devices = 设备与密钥
no-devices = 在你开始游戏之前，不会存储你的任何信息。
sign-in-for-devices = 重新登录后即可查看。
unnamed-device = 设备
this-device = 本设备
about-device =
    .browser = 浏览器 · 上次使用：{ $when }
    .key = 密钥 · 上次使用：{ $when }
    .read-only = 只读密钥 · 上次使用：{ $when }
remove = 移除
remove-named = 移除“{ $label }”
remove-title = 移除“{ $label }”？
remove-detail =
    .browser = 它将立即无法访问你的游戏。
    .key = 密钥将立即失效。用它登录过的浏览器会单独列出，并保持登录。
    .read-only = 密钥将立即失效。
link = 在其他设备上继续

new-key = 生成密钥
key-detail = 有了密钥，你自己的脚本就能以你的身份游戏。
read-only =
    .label = 只读密钥
    .detail = 可以查看你的游戏，但不能做任何更改
key-label = 密钥用途
key-placeholder = 我的脚本
key-title = 你的新密钥
key = 密钥
key-once = 密钥只显示这一次，请立即复制。拿到它的人都能以你的身份游戏。
read-only-key-once = 密钥只显示这一次，请立即复制。拿到它的人都能查看你所有的游戏和成绩。
key-example = 在脚本中：
reference = API参考

your-key = 你的密钥

data = 你的数据
data-detail = 服务器只保存你的昵称、设置、设备、游戏、比赛、成绩和练习记录。
download = 下载我的数据
downloading =
    { $megabytes ->
        [0] 正在整理你的数据…
       *[other] 正在整理你的数据…已完成{ $megabytes } MB。
    }
downloaded = 请在下载内容中查找“{ $name }”。
download-cut = 下载中断，文件未保存。请重试。
download-damaged = 你在服务器上的部分数据已损坏。文件包含其余全部数据，并列出了缺失的部分。
download-lacks = 其中不含这台设备未能发送的{ $moves }步操作。
sign-out = 退出登录
sign-out-title = 退出登录？
sign-out-detail = 之后要有密钥或另一台已关联的设备，才能找回你的游戏。
sign-out-loses = 这台设备上有{ $moves }步操作尚未传到服务器，退出登录后将会丢失。
sign-out-anyway = 仍然退出
erase = 删除我的数据
erase-title = 删除你的全部数据？
erase-detail = 你的游戏、统计、设备和密钥将永久删除。有其他人参与的盘面会转交给他们。
erase-action = 全部删除
