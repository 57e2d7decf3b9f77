#include "core/search/simd/kernels.hpp"

namespace dlx {

bool is_supported(Kernel kernel) {
  if (kernel == Kernel::automatic || kernel == Kernel::portable) return true;
#ifdef __x86_64__
  const bool avx2 = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2");
  if (kernel == Kernel::avx2) return avx2;
  return avx2 && __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512dq") &&
         __builtin_cpu_supports("avx512vl");
#else
  return false;
#endif
}

Kernel resolve(Kernel kernel) {
  if (!is_supported(kernel)) {
    throw Error("this processor cannot run the kernel asked for; leave the choice automatic");
  }
  if (kernel != Kernel::automatic) return kernel;
  if (is_supported(Kernel::avx512)) return Kernel::avx512;
  return is_supported(Kernel::avx2) ? Kernel::avx2 : Kernel::portable;
}

detail::KernelFunction detail::find_kernel(Kernel kernel) {
  switch (resolve(kernel)) {
#ifdef __x86_64__
    case Kernel::avx2:
      return run_avx2;
    case Kernel::avx512:
      // Without this, as on Skylake, the wider vectors gain next to nothing here.
      return __builtin_cpu_supports("avx512vpopcntdq") ? run_avx512 : run_avx2;
#endif
    default:
      return run_portable;
  }
}

const detail::Squeezer& detail::find_squeezer([[maybe_unused]] Kernel kernel) {
#ifdef __x86_64__
  const bool is_pext_slow = __builtin_cpu_is("amdfam15h") || __builtin_cpu_is("amdfam17h");
  if (resolve(kernel) != Kernel::portable && !is_pext_slow) return squeezer_by_pext;
#endif
  return squeezer_by_shifts;
}

}  // namespace dlx
