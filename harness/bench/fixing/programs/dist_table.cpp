#include <cstring>
#include <iostream>
#include <queue>
#include <string>
using namespace std;

struct Pos {
  int r, c;
  bool operator==(const Pos& o) const { return r == o.r && c == o.c; }
};

struct Node {
  Pos red, blue;
};

struct Roll {
  Pos at;
  int len;
  bool hole;
};

const int dr[4] = {0, 0, 1, -1};
const int dc[4] = {1, -1, 0, 0};
int n, m;
string board[10];
int dist[10][10][10][10];
Node start;

void input() {
  cin >> n >> m;
  for (int i = 0; i < n; i++) {
    cin >> board[i];
  }
  for (int i = 1; i < n - 1; i++) {
    for (int j = 1; j < m - 1; j++) {
      if (board[i][j] == 'R') {
        start.red = {i, j};
        board[i][j] = '.';
      } else if (board[i][j] == 'B') {
        start.blue = {i, j};
        board[i][j] = '.';
      }
    }
  }
}

Roll roll(Pos p, int dir) {
  Roll res;
  res.len = 0;
  res.hole = false;
  while (board[p.r + dr[dir]][p.c + dc[dir]] != '#') {
    p.r += dr[dir];
    p.c += dc[dir];
    res.len++;
    if (board[p.r][p.c] == 'O') {
      res.hole = true;
      break;
    }
  }
  res.at = p;
  return res;
}

int solve() {
  memset(dist, -1, sizeof(dist));
  queue<Node> q;
  q.push(start);
  dist[start.red.r][start.red.c][start.blue.r][start.blue.c] = 0;
  while (!q.empty()) {
    Node now = q.front();
    q.pop();
    int d = dist[now.red.r][now.red.c][now.blue.r][now.blue.c];
    if (d == 10) {
      return -1;
    }
    for (int dir = 0; dir < 4; dir++) {
      Roll a = roll(now.red, dir);
      Roll b = roll(now.blue, dir);
      if (b.hole) {
        continue;
      }
      if (a.hole) {
        return d + 1;
      }
      Pos nr = a.at;
      Pos nb = b.at;
      if (nr == nb) {
        if (a.len > b.len) {
          nr.r -= dr[dir];
          nr.c -= dc[dir];
        } else {
          nb.r -= dr[dir];
          nb.c -= dc[dir];
        }
      }
      if (dist[nr.r][nr.c][nb.r][nb.c] != -1) {
        continue;
      }
      dist[nr.r][nr.c][nb.r][nb.c] = d + 1;
      q.push({nr, nb});
    }
  }
  return -1;
}

int main() {
  ios::sync_with_stdio(false);
  cin.tie(nullptr);
  input();
  cout << solve() << '\n';
  return 0;
}
