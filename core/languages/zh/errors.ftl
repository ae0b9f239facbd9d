bad-request = { $detail }
in-batch = 命令{ $index }：{ $cause }
bad-field = `{ $field }`：{ $fault }
name-unseen = 其中没有可见的字符：请使用文字或符号
name-too-long = 共有{ $length }个字符，而上限是{ $most }个
name-control = 不能包含换行符或其他控制字符
label-empty = `label`为空：请说明密钥的用途

no-token = 请发送`Authorization: Bearer TOKEN`；POST /api/v1/players可生成令牌
bad-token = 令牌有误或已被撤销
read-only-key = 这是只读密钥：不能做任何更改，不能用于登录，也不能查看口令
uninvited = 本服务器仅限受邀者使用：请通过`invite`发送邀请口令
not-admitted = 本服务器仅限受邀者使用，而这个邀请有误或已不再接纳新玩家：请索取新的链接
not-our-page = 使用Cookie的写入请求必须来自本服务器自己的页面：请检查Origin标头和服务器的--public-url，或改用Bearer令牌
other-site = 其他网站的页面不能设置本服务器的Cookie：请检查服务器的--public-url和--allow-origin
owner-only = 只有这局游戏的创建者才能这样做
owner-stays = 不能移除创建者：请退出这局游戏，或将它删除
spectator = 观众不能发出命令：请向创建者索取玩家邀请
still-racing = 比赛结束之前，选手的游戏不能邀请他人
host-only = 只有比赛的主持人才能这样做
removed-from-race = 主持人已将你移出这场比赛
left-race = 你在开赛后退出了这场比赛，不能再次加入

no-route = 没有这个路由：/api/v1/openapi.json列出了所有路由
no-method = 这个路由不接受该方法：请查看Allow标头
no-address = 这个地址下没有内容：请检查其中的ID
no-metrics = 启动服务器时加上--metrics才能使用此功能
no-player = 没有这个ID的玩家：`ninefold players list`可列出所有玩家
no-device = 你没有这个ID的设备
no-pairing = 口令有误、已用过或已过期：请重新生成
no-invite = 邀请有误或已被撤销：请索取新的链接
no-game = 你没有这个ID的游戏
no-member = 这局游戏没有这个ID的成员
no-version = 这局游戏的记录中没有这个版本
no-race = 你没有参加这个ID的比赛
no-racer = 这场比赛没有这个ID的选手
no-times = 只保留从前天到明天的成绩（按UTC计）
no-exercise = 你没有这个ID的练习：只保留最近50道
no-position = 你的游戏中没有适用于这个技巧的局面

stale-version = 游戏当前的版本是{ $actual }，而不是{ $expected }：请重新读取，或省略`expected_version`
command-id-reused = ID“{ $id }”已用于另一条命令：请为每条命令使用不同的ID
game-id-reused = 另一局游戏已使用这个`id`：请为每局游戏单独生成随机ID
race-id-reused = 另一场比赛已使用这个`id`：请为每场比赛单独生成随机ID
needs-any-rules = { $cause }（除非加上`?rules=any`）
would-merge = 这台设备上已有游戏：发送`merge: true`可将它们永久合并过来，发送`merge: false`则不带上它们
other-rules = 这里的题型是{ $kind }：如果你的程序支持标准9×9以外的规则，请加上`?rules=any`
race-started = 这场比赛已经开始
race-not-started = 这场比赛尚未开始：请开始比赛，或将它删除
race-not-finished = 比赛结束后才能再赛一场：请先结束这一场
race-finished = 这场比赛已经结束
not-solved = 解完一局后，教练才会点评

full =
    { $what ->
        [commands] 每局游戏最多保存{ $most }条命令：请另开一局
        [players] 每局游戏最多有{ $most }名玩家
        [spectators] 每局游戏最多有{ $most }名观众
        [joins] 每人最多加入同一局游戏{ $most }次
        [invites] 每局游戏最多有{ $most }个邀请：请使用已有的邀请，或将它们撤销
        [racers] 每场比赛最多有{ $most }名选手
        [games] 每名玩家最多有{ $most }局游戏：请删除一些
        [races] 每名玩家最多主持{ $most }场未结束的比赛：请结束或取消一些
        [race_rules] 每名玩家主持的未结束比赛，规则合计最多{ $most }字节：请结束或取消一些
       *[devices] 每名玩家最多有{ $most }台设备：请移除一台
    }
over-budget =
    { $what ->
        [game] 每局游戏最多占用{ $most }：请另开一局
        [player] 每名玩家名下的游戏合计最多占用{ $most }：请删除一些
       *[server] 本服务器的所有游戏合计最多占用{ $most }：请删除一些，或告知管理员
    }
too-large = 请求体超过了{ $kib } KiB的上限
rate-limited = { $limit }：请稍后重试
rate-of-player = 每名玩家每秒最多发送{ $most }个请求和批量命令，瞬时最多{ $burst }个
rate-of-puzzles = 每个地址每秒最多发送{ $most }个/puzzles请求，瞬时最多{ $burst }个
rate-of-new-players = 每个地址每小时最多创建{ $most }名新玩家
rate-of-streams = 每名玩家最多同时打开{ $most }个事件流
rate-of-uploads = 每个地址的大型上传和未读响应合计最多{ $mib } MiB
rate-of-guesses =
    { $what ->
        [address] 每个地址每分钟最多输错{ $most }次口令
        [player] 每名玩家每分钟最多输错{ $most }次口令
        [room] 每个地址每分钟最多输错{ $most }次短口令
        [server] 本服务器每分钟最多允许输错{ $most }次短口令
       *[repeats] 同一个错误口令每分钟最多尝试{ $most }次
    }

no-solution = 这道题无解
givens-clash = 这道题无解：{ $cells }的已知数有冲突
many-solutions = 这道题不止一个解：请增加已知数，或在开局时加上`allow_ambiguous`
many-puzzles = 这里有{ $count }道题：请只发送一道（/puzzles/parse可将它们列出）
solved-already = 这个盘面已经解完：请发送带空格子的题目
rules-too-large = 这道题的规则和图形超过了每局游戏{ $kib } KiB的上限
words-not-rated = { $words }。可以玩，但无法评定难度或讲解
words-not-listed = { $words }。可以玩，但无法列出解题步骤
words-not-raced = 这道题有规则只写在文字说明里，又没有附带可用来评判比赛的答案
too-hard = 这道题太难，搜索还没数清有几个解就中止了
hints-too-hard = 这道题的提示需要较长时间才能找到：请每次只请求一个，且期间不要让别人改动盘面

busy = 服务器繁忙：请重试
beaten = 有其他操作抢先了一步：请重试
newer-database = 数据库已被更新版本的Ninefold升级，而这台服务器的版本较旧：请重试，以连接到另一台
database-failed = 数据库未能完成此操作：请重试；如果是命令，请使用相同的`id`
damaged-game = 无法打开这局游戏：{ $cause }。管理员可以从备份中恢复
damaged = 此操作所需的数据在数据库中已损坏（{ $cause }）。管理员可以用`ninefold check`找出问题
internal = 服务器出现故障，详情见日志
