difficulty = 难度
copy = 复制
copy-named = 复制：{ $what }
copied = 已复制。
copy-by-hand = 浏览器未能复制。内容已选中，请手动复制。
qr = 链接的二维码
your-name = 你的昵称

loopback-only = 目前只有这台电脑能访问服务器。要让同一网络中的手机也能访问，请在原有参数之外加上以下参数，重新启动服务器：
localhost = 这个链接用“localhost”指代这台电脑，其他设备无法打开。
use-network-address = 请在另一台设备上打开这台电脑的网络地址（例如http://192.168.1.20:{ $port }），然后选择“输入口令”。

play = 播放
pause = 暂停
back = 后退
forward = 前进
speed = 速度
times = { $factor }×
