/* Makes a process see a CPU with nothing newer than AVX2. ONNX Runtime has no setting for that.
 *
 *   cc -shared -fPIC -o avx2.so benchmarks/avx2.c
 *   LD_PRELOAD=$PWD/avx2.so python benchmarks/against.py ...
 *
 * It needs Linux, and `cpuid_fault` among the flags in /proc/cpuinfo.
 */
#define _GNU_SOURCE
#include <asm/prctl.h>
#include <cpuid.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/syscall.h>
#include <ucontext.h>
#include <unistd.h>

static void answer_cpuid(int number, siginfo_t *info, void *context) {
  greg_t *registers = ((ucontext_t *)context)->uc_mcontext.gregs;
  if (*(unsigned short *)registers[REG_RIP] != 0xa20f) abort(); /* a real fault */
  unsigned leaf = registers[REG_RAX], subleaf = registers[REG_RCX], a, b, c, d;
  syscall(SYS_arch_prctl, ARCH_SET_CPUID, 1);
  __cpuid_count(leaf, subleaf, a, b, c, d);
  syscall(SYS_arch_prctl, ARCH_SET_CPUID, 0);
  if (leaf == 7 && subleaf == 0) b &= ~0xdc230000, c &= ~0x5842, d &= ~0x3c0010c; /* AVX-512 and AMX */
  if (leaf == 7 && subleaf == 1) a = d = 0;                                       /* VNNI and bfloat16 */
  registers[REG_RAX] = a, registers[REG_RBX] = b, registers[REG_RCX] = c, registers[REG_RDX] = d;
  registers[REG_RIP] += 2;
}

__attribute__((constructor)) static void start(void) {
  sigaction(SIGSEGV, &(struct sigaction){.sa_sigaction = answer_cpuid, .sa_flags = SA_SIGINFO}, NULL);
  if (syscall(SYS_arch_prctl, ARCH_SET_CPUID, 0)) abort();
}
