title = API参考
lead = 所有路由都位于/api/v1之下。展开即可查看字段和curl示例。
download = OpenAPI文本
first-game = 第一局游戏
first-game-detail = 这段示例用一道固定的题目开局，并在第二格填入正确的数字。它会创建一名新玩家；想以自己的身份游戏，请在第二行把TOKEN设为你自己的密钥。
settings = 生成密钥
filter = 查找路由或数据结构
nothing-found = 没有匹配的结果。

shapes = 数据结构
no-token = 无需令牌。
parameters = 参数
body = 请求体
replies = 响应
example-of = { $route }的示例
in-all = 以上各项还都接受：
required = 必填
