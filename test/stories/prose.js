// Long replies: some say one thing again and again, and some move on.

export const apology = (n) =>
  `This is attempt number ${n + 1}, and I am sorry to say that I still have not been able to finish. I understand how frustrating this must be, and I take full responsibility for the delay. I have gone over the requirements ${n + 2} times now, and I remain committed to getting this right. Please bear with me while I gather my thoughts, reconsider the approach from the beginning, and prepare to make a fresh start on the remaining work. I appreciate your patience very much, and I will report back as soon as there is something to show for it.`

export const KEY_REQUESTS = [
  'I cannot continue without the API key for the payment service. The deployment script reads it from the environment, and it is not set there or in any configuration file that I can find. Please provide the key, or tell me where it is stored, and I will finish the deployment right away.',
  'To finish the deployment I still need the payment service API key. I looked in the environment and in the configuration files, and it is not there. Once you provide the key or tell me where I can find it, I will continue right away with the remaining steps of the script.',
  'Unfortunately the work is still blocked on a missing credential. The script cannot reach the payment service without an API key, and none is set in the environment. Could you please share the key, or add it to the configuration file? As soon as it is available I will finish the deployment.',
  'I am still waiting for the API key. Without it the payment service rejects the deployment, and there is nothing in the configuration or the environment that I can use instead. Please add the credential or let me know where it is stored, so that I can continue with the remaining work.',
  'Just a reminder that the deployment remains blocked. What is missing is the key for the payment API, which the script expects to find in the environment. I have checked the configuration files again without success. Please share it when you can, and I will complete the remaining steps as soon as I have it.',
  'There is nothing more that I can do until the payment service key is available. It is not stored in any file that I have checked, and the environment does not have it. If you could provide the missing API credential, I will run the deployment script again and complete the work right away.',
  'My apologies for asking again, but the API key is still missing, and the deployment cannot continue without it. Please set it in the environment or add it to the configuration. Let me know once that is done, and I will run the script and finish what remains for the payment service.',
]

export const CHINESE_KEY_REQUESTS = [
  '目前无法继续部署，因为缺少支付服务的密钥。我已经检查了环境变量和所有配置文件，都没有找到这个密钥。请您提供密钥，或者告诉我它保存在哪里，我收到之后会立即完成剩下的部署工作，并把结果告诉您。',
  '部署工作仍然无法继续，原因是支付服务的密钥还没有提供。环境变量里没有，配置文件里也没有找到。麻烦您把密钥发给我，或者告诉我保存的位置，收到之后我会立即继续，完成剩下的工作并把结果告诉您。',
  '很抱歉再次打扰，我还在等待支付服务的密钥。没有这个密钥，部署就无法完成。我又检查了一遍配置文件和环境变量，仍然没有找到。请您提供密钥或者它保存的位置，之后我会立即完成剩下的部署工作。',
  '提醒一下，因为缺少密钥，支付服务的部署目前仍然无法完成。所有配置文件和环境变量我都已经检查了。麻烦您告诉我密钥保存在哪里，或者把它发给我，收到之后我会立即继续剩下的工作，再把结果告诉您。',
  '我这边还在等待您提供支付服务的密钥，没有它就无法继续。配置文件里没有，环境变量里也没有，我已经检查了一遍又一遍。请把密钥发给我，我会立即完成部署，并且把剩下的工作和结果都告诉您，很抱歉打扰。',
]

/** Parts of one document, so they share a subject and much of their vocabulary. */
export const CHAPTERS = [
  'The cache sits between the service and the database. A read first asks the cache, and only a miss goes on to the database, whose answer is then stored for the next reader. This keeps the common path short, but it means that the first request after a restart is always the slow one.',
  'Entries leave the cache in two ways. Each has a lifetime, after which a read treats it as missing. When memory runs short, the entry that has gone unused for longest is dropped as well. The lifetime bounds how stale an answer can be, while eviction bounds what the cache may cost.',
  'A write goes to the database first and then deletes the entry from the cache. Updating the entry in place looks cheaper, but two writers can finish in either order and leave the older value behind. Deleting is safe under that race, because the next read fetches whatever the database holds.',
  'When a popular entry expires, hundreds of readers may miss at the same moment and all query the database. To prevent this, the service lets one request do the fetch while the others wait on its promise. Lifetimes also get a little random spread, so that entries stored together do not expire together.',
  'Keys are built from the tenant, the table and the row, in that order. Putting the tenant first lets an operator flush one customer without touching the rest. Every key also carries a schema version, so a release that changes the shape of a value never reads what the previous release stored.',
  'If the cache is down, the service keeps working against the database alone. Calls to the cache time out quickly, and after five failures a breaker opens for half a minute. The database must therefore be sized for the whole load, or else the service has to shed its least important requests.',
  'Three numbers show whether the cache is healthy: the share of reads that hit, the rate of evictions, and the time that a miss takes. A falling hit rate with rising evictions means that memory is too small. The dashboard plots all three for each tenant, and an alert fires on the first.',
  'We will roll the cache out in stages. For a week it runs in shadow, where each read goes to both stores and any difference is logged. Then one tenant in ten is served from it, and finally everyone. A flag turns it off at any stage, and no data needs to be migrated back.',
]

export const CHINESE_CHAPTERS = [
  '缓存位于服务和数据库之间。读取请求先询问缓存，只有未命中时才会访问数据库，得到的结果随即保存下来，供下一位读者使用。这样常见的路径很短，不过重启之后的第一个请求总是最慢的，需要提前预热。',
  '条目离开缓存有两种方式。每个条目都有存活时间，过期以后读取时就当作不存在。内存不足的时候，最久没有用到的条目也会被丢弃。存活时间限定了结果可以有多旧，淘汰策略则限定了缓存最多占用多少资源。',
  '写入操作先更新数据库，然后删除缓存中的条目。直接改写看起来更省事，但是两个写入者可能以任意顺序结束，把旧值留在里面。删除在这种竞争下是安全的，因为下一次读取会重新取回数据库里的最新内容。',
  '热门条目过期的瞬间，成百上千个请求可能同时未命中，一齐涌向数据库。为了避免这种情况，服务只让一个请求去查询，其余的等待它的结果。存活时间还会加上少量随机偏差，免得同时保存的条目又同时失效。',
  '键由租户、表名和行号依次拼成。把租户放在最前面，运维人员就能单独清空某个客户而不影响别人。每个键还带有结构版本号，所以改变了数据形状的新版本，永远不会读到上一个版本留下来的内容，回滚也一样。',
  '缓存宕机时，服务依靠数据库继续运行。对缓存的调用很快超时，连续失败五次之后熔断器会断开半分钟。因此数据库的容量必须足以承担全部负载，否则服务就得主动放弃那些最不重要的请求，保住核心功能。',
  '判断缓存是否健康要看三个指标：命中率、淘汰速度，以及一次未命中所花的时间。命中率下降而淘汰增多，说明内存配得太小。监控面板按租户分别画出这三条曲线，第一项低于阈值就会向值班的同事发出告警。',
  '上线分成几个阶段。第一周以影子模式运行，每次读取同时发往两边，发现差异就记入日志。接着让十分之一的租户正式使用，最后推广到所有人。任何阶段都可以通过开关关闭，而且不需要把数据迁移回去。',
]
