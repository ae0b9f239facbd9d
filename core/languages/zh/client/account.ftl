pairing = 在其他设备上继续
scan = 用另一台设备扫描二维码，或在“输入口令”中输入这个口令。
expires-in = 仅可使用一次，{ $time }后失效。使用者将以你的身份游戏，请只用于自己的设备。
expired = 口令已失效。
new-code = 获取新口令
linked = 另一台设备已关联。你的游戏现在会在两台设备间同步。
done = 完成

pair-title = 关联这台设备？
pair-detail = 这台设备将以口令所属玩家的身份游戏，共用相同的游戏和设置。
pair-warning = 此功能仅限你自己的设备使用。如果这个链接不是你生成的，也不是你向本站管理员索取的，请不要继续，改为请对方发来邀请。
pair-merge = 如果这里已有你的游戏，接下来会询问是否合并。合并后无法撤销。
pair-action = 关联这台设备
paired = 这台设备已关联。
bad-code =
    .title = 口令无效
    .detail = 口令可能输错了、已用过或已过期。请在另一台设备上重新获取，或向本站管理员索取。

signed-out-title = 这台设备已退出登录
recover = 找回我的游戏
sign-in-detail = 如果你保存过恢复密钥，请打开密钥文件，或粘贴、输入密钥。
no-key = 没有密钥？在仍有你的游戏的设备上选择“在其他设备上继续”，即可获取口令。也可以向服务器管理员索取。
open-key-file = 打开密钥文件
no-key-in-file = 这个文件里没有密钥。请找找名为“{ $name }”的文件。
key-file-name = Ninefold恢复密钥.txt
code-or-key = 口令或密钥
sign-in = 登录
signed-in = 你已登录。
bad-key = 密钥无效，可能输错了或已被移除。
read-only-key = 这是供脚本使用的只读密钥，不能用来登录。
afresh = 以新玩家身份继续
afresh-detail =
    { $moves ->
        [0] 你的游戏仍归原来的玩家所有，以后还可以登录。
       *[other] 你的游戏仍归原来的玩家所有。这台设备会保留{ $moves }步未保存的操作，以备你日后登录。
    }

merge-title = 这里已有你的游戏
merge = 合并
merge-detail = 合并后，双方的游戏和设备将归同一名玩家所有。此操作无法撤销。
leave-behind = 不带上它们
leave-behind-detail = 如果不带上，以后只有通过其他已关联的设备或密钥才能再打开它们。
