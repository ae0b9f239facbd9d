title = 恢复密钥
why = 这里没有密码，全靠浏览器记住你。万一浏览器数据被清除或丢失，可以用恢复密钥找回你的游戏。
make = 生成恢复密钥
lost = 密钥丢了？生成一个新的，再到“设备与密钥”中移除旧的。

offer-title = 别让游戏记录丢失
decline = 不用了
later = 你可以随时在“设置”中生成。
played-before = 以前玩过？

label = 恢复密钥
dialog-title = 你的恢复密钥
save-now = 密钥只显示这一次，请立即保存。
save-file = 保存为文件
saved = 请在下载内容中查找“{ $name }”。建议用邮件发给自己或打印出来，以防设备丢失。
how-to-use = 使用时，请打开{ $host }，选择“找回我的游戏”。
secret = 请勿告诉他人：拿到它的人都能以你的身份游戏。
done = 完成

file =
    .title = Ninefold恢复密钥
    .title-named = { $name }的Ninefold恢复密钥
    .when = 如果Ninefold不记得你了，或者你换了手机或电脑：
    .go = 1. 打开网址：{ $address }
    .choose = 2. 选择“找回我的游戏”。首页和“设置”里都有。
    .open = 3. 选择“打开密钥文件”并选中本文件，或输入上面的密钥。
    .secret = 请勿告诉他人：拿到密钥的人都能以你的身份游戏。
