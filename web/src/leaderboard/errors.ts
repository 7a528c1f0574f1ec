import type { ErrorTexts } from "../i18n/errors";

const tryLater = {
  "zh-Hans": "服务器暂时不可用，请稍后再试。",
  "zh-Hant": "伺服器暫時無法使用，請稍後再試。",
};

export const serverErrors: ErrorTexts = {
  unreachable: { "zh-Hans": "无法连接服务器。", "zh-Hant": "無法連線到伺服器。" },
  unavailable: tryLater,
  busy: tryLater,
  "too-many-connections": tryLater,
  "too-many-requests": {
    "zh-Hans": "请求过于频繁，请在 {seconds} 秒后重试。",
    "zh-Hant": "請求過於頻繁，請在 {seconds} 秒後再試。",
  },
  "name-taken": { "zh-Hans": "这个名字已经有人用了。", "zh-Hant": "這個名稱已經有人使用。" },
  "bad-name": {
    "zh-Hans": "名字必须有可见的字符，且不能含控制字符。",
    "zh-Hant": "名稱必須有可見的字元，且不能含控制字元。",
  },
  "name-too-long": { "zh-Hans": "名字最多 {max} 个字符。", "zh-Hant": "名稱最多 {max} 個字元。" },
  "bad-token": { "zh-Hans": "没有玩家使用这个密钥。", "zh-Hant": "沒有玩家使用這個金鑰。" },
  banned: { "zh-Hans": "这个名字已被管理员封禁。", "zh-Hant": "這個名稱已被管理員停權。" },
  "no-game": {
    "zh-Hans": "服务器上没有这一局，可能已经过期。",
    "zh-Hant": "伺服器上沒有這一局，可能已經過期。",
  },
  "not-your-game": { "zh-Hans": "这一局属于另一位玩家。", "zh-Hant": "這一局屬於另一位玩家。" },
  "already-finished": { "zh-Hans": "这一局已经提交过了。", "zh-Hant": "這一局已經送出過了。" },
  "no-replay": { "zh-Hans": "这一局没有公开的录像。", "zh-Hant": "這一局沒有公開的重播。" },
};
